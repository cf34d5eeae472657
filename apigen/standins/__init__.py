"""Folders of small headers that stand in for those a machine may lack.

They declare only the types that NVIDIA's headers use, as 64-bit Linux has them.
"""

from pathlib import Path

ROOT = Path(__file__).parent

COMPILER = ROOT / "compiler"  # what a C compiler brings along; the libclang wheel does not
LIBC = ROOT / "libc"
FURTHER = ROOT / "further"  # more of libc, but only as much as the further libraries use
THIRD_PARTY = ROOT / "third_party"  # OpenGL, EGL and VDPAU
TOOLKIT = ROOT / "toolkit"  # crt/, which the runtime's wheel lacks
