import sys

from fuzz.cli import main
from fuzz.process import collect_seldom

collect_seldom()
sys.exit(main())
