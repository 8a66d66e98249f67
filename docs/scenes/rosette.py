"""Writes rosette.png, a 16-bit displacement map of a carved flower in a sunken square."""
import math
import struct
import zlib

SIDE = 256


def ramp(low, high, value):
    share = min(1, max(0, (value - low) / (high - low)))
    return share * share * (3 - 2 * share)


def level(x, y):
    """From 0, deepest, to 1, the face, for x and y from -1 to 1."""
    radius, petal = math.hypot(x, y), abs(math.cos(4 * math.atan2(y, x)))
    frame = ramp(0.84, 0.92, max(abs(x), abs(y)))
    tip = 0.5 + 0.28 * math.sqrt(petal)
    leaf = (0.3 + 0.6 * radius * math.sqrt(petal)) * (1 - ramp(tip - 0.04, tip, radius))
    boss = math.sqrt(max(0, 1 - (radius / 0.2) ** 2))
    return max(frame, leaf, boss)


def chunk(kind, data):
    return struct.pack(">I", len(data)) + kind + data + struct.pack(">I", zlib.crc32(kind + data))


places = [2 * (pixel + 0.5) / SIDE - 1 for pixel in range(SIDE)]
rows = b"".join(
    b"\0" + b"".join(struct.pack(">H", round(65535 * level(x, y))) for x in places) for y in places
)
with open("rosette.png", "wb") as file:
    file.write(b"\x89PNG\r\n\x1a\n")
    file.write(chunk(b"IHDR", struct.pack(">IIBBBBB", SIDE, SIDE, 16, 0, 0, 0, 0)))
    file.write(chunk(b"IDAT", zlib.compress(rows, 9)))
    file.write(chunk(b"IEND", b""))
