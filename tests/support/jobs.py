"""Sandbox jobs, in a module that a new interpreter can import quickly."""

import os
import signal
import time

from fuzz.trial.sandbox import Phase


def pid(announce):
    return os.getpid()


def segfault(announce):
    os.kill(os.getpid(), signal.SIGSEGV)


def sleep(announce):
    announce(Phase("sleeping", 0.1))
    time.sleep(60)


def divide(announce):
    return 1 / 0
