"""What tests and experiments yield. Plain data, which crosses process boundaries."""
