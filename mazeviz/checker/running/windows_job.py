"""A Windows job object: what ends a process together with all that it has started, orphans included."""

import ctypes
import sys
from ctypes import wintypes

assert sys.platform == "win32"

_EXTENDED_LIMITS = 9
_NO_CRASH_DIALOG, _END_WITH_THE_JOB = 0x400, 0x2000
_SET_QUOTA, _TERMINATE = 0x100, 0x1

_kernel = ctypes.WinDLL("kernel32")
_kernel.CreateJobObjectW.restype = _kernel.OpenProcess.restype = wintypes.HANDLE


class _BasicLimits(ctypes.Structure):
    """The JOBOBJECT_BASIC_LIMIT_INFORMATION of Windows."""

    _fields_ = (
        ("times", ctypes.c_int64 * 2),
        ("flags", wintypes.DWORD),
        ("working_sets", ctypes.c_size_t * 2),
        ("processes", wintypes.DWORD),
        ("affinity", ctypes.c_size_t),
        ("classes", wintypes.DWORD * 2),
    )


class _ExtendedLimits(ctypes.Structure):
    """The JOBOBJECT_EXTENDED_LIMIT_INFORMATION of Windows."""

    _fields_ = (("basic", _BasicLimits), ("traffic", ctypes.c_uint64 * 6), ("memory", ctypes.c_size_t * 4))


class WindowsJob:
    """A job object. Windows closes it if mazeviz is killed, so even then nothing is left running."""

    def __init__(self, pid: int) -> None:
        self._handle = wintypes.HANDLE(_kernel.CreateJobObjectW(None, None))
        limits = _ExtendedLimits(_BasicLimits(flags=_NO_CRASH_DIALOG | _END_WITH_THE_JOB))
        _kernel.SetInformationJobObject(
            self._handle, _EXTENDED_LIMITS, ctypes.byref(limits), ctypes.sizeof(limits)
        )
        process = wintypes.HANDLE(_kernel.OpenProcess(_SET_QUOTA | _TERMINATE, False, pid))
        _kernel.AssignProcessToJobObject(self._handle, process)
        _kernel.CloseHandle(process)

    def end(self) -> None:
        _kernel.TerminateJobObject(self._handle, 1)
        _kernel.CloseHandle(self._handle)
