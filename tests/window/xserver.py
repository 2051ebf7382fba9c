"""Keys and pings, sent straight to the X server.

These are the XTEST events that xdotool sends. With no process to start for each, a press and its
release can travel together, and the caller knows when they arrived.
"""

import ctypes
import time
from ctypes import c_char_p, c_int, c_long, c_ulong, c_void_p

_x11 = ctypes.CDLL("libX11.so.6")
_xtest = ctypes.CDLL("libXtst.so.6")
_x11.XOpenDisplay.restype = c_void_p
_x11.XKeysymToString.restype = c_char_p
for _function in (_x11.XkbKeycodeToKeysym, _x11.XInternAtom, _x11.XDefaultRootWindow):
    _function.restype = c_ulong

_display = c_void_p(_x11.XOpenDisplay(None))
if not _display:
    raise RuntimeError("There is no display: run this under tools/offscreen")

# A window may close while a ping is on its way, and by default Xlib would end this process.
_ignore_error = ctypes.CFUNCTYPE(c_int, c_void_p, c_void_p)(lambda display, error: 0)
_x11.XSetErrorHandler(_ignore_error)

_CLIENT_MESSAGE = 33
_SUBSTRUCTURE_NOTIFY_MASK = 1 << 19
_x11.XSelectInput(_display, c_ulong(_x11.XDefaultRootWindow(_display)),
                  c_long(_SUBSTRUCTURE_NOTIFY_MASK))


def _key_codes() -> dict[str, int]:
    codes = {}
    for code in range(255, 7, -1):
        name = _x11.XKeysymToString(c_ulong(_x11.XkbKeycodeToKeysym(_display, code, 0, 0)))
        if name:
            codes[name.decode()] = code
    return codes | {"ctrl": codes["Control_L"], "alt": codes["Alt_L"], "shift": codes["Shift_L"]}


# Read once, so that under any later layout a name still means that key's place on a US keyboard.
_CODE_OF = _key_codes()


def _send(changes: list[tuple[str, bool]]) -> float:
    for key, down in changes:
        _xtest.XTestFakeKeyEvent(_display, _CODE_OF[key], down, c_ulong(0))
    _x11.XSync(_display, False)
    return time.monotonic()


def press(*keys: str) -> float:
    """Like `release` and `tap`, returns a time by which the keys had arrived."""
    return _send([(key, True) for key in keys])


def release(*keys: str) -> float:
    return _send([(key, False) for key in keys])


def tap(*chords: str) -> float:
    """Presses and releases each key, or each chord such as ctrl+z."""
    for chord in chords:
        keys = chord.split("+")
        _send([(key, True) for key in keys] + [(key, False) for key in reversed(keys)])
    return time.monotonic()


def use_layout(index: int) -> None:
    """Switches among the layouts that are installed."""
    core_keyboard = 0x100
    _x11.XkbLockGroup(_display, core_keyboard, index)
    _x11.XSync(_display, False)


class _ClientMessage(ctypes.Structure):
    _fields_ = [("type", c_int), ("serial", c_ulong), ("send_event", c_int), ("display", c_void_p),
                ("window", c_ulong), ("message_type", c_ulong), ("format", c_int),
                ("data", c_long * 5), ("rest_of_the_event_union", c_long * 12)]


def _atom(name: bytes) -> int:
    return int(_x11.XInternAtom(_display, name, False))


class Ping:
    """What a window manager asks to see whether a program still reads its messages."""

    def __init__(self, window: int) -> None:
        self._data = [_atom(b"_NET_WM_PING"), time.monotonic_ns() // 1000 % 2**31, window]
        message = _ClientMessage(type=_CLIENT_MESSAGE, window=window, format=32,
                                 message_type=_atom(b"WM_PROTOCOLS"), data=tuple(self._data))
        _x11.XSendEvent(_display, c_ulong(window), False, c_long(0), ctypes.byref(message))
        _x11.XSync(_display, False)

    def answered(self) -> bool:
        event = _ClientMessage()
        while _x11.XPending(_display):
            _x11.XNextEvent(_display, ctypes.byref(event))
            if event.type == _CLIENT_MESSAGE and event.data[:3] == self._data:
                return True
        return False
