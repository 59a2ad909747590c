LATE = {}
