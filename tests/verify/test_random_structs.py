"""Random C structs go through the reader and the generator, and must lie as the compiler's do."""

import itertools
import random
import re

import pytest

INTEGERS = {"signed char": 8, "unsigned char": 8, "short": 16, "unsigned short": 16, "int": 32}
INTEGERS |= {"unsigned": 32, "long": 64, "unsigned long long": 64}
OTHERS = ["char", "_Bool", "float", "double", "long double", "void *", "Handle", "Small", "Fibre"]
PRELUDE = """
typedef struct Handle_st *Handle;
typedef enum { WOOL, SILK = 1000 } Fibre;
typedef enum __attribute__((packed)) { TINY } Small;
"""
STRUCTS = 60


class Author:
    def __init__(self, seed):
        self.random = random.Random(seed)
        self.numbers = itertools.count()
        self.types = [*INTEGERS, *OTHERS]

    def header(self):
        lines = [PRELUDE]
        for index in range(STRUCTS):
            text = f"typedef {self.record(depth=0)} Record{index};"
            if self.chance(0.1):
                pack = self.random.choice([1, 2, 4])
                text = f"#pragma pack(push, {pack})\n{text}\n#pragma pack(pop)"
            lines.append(text)
            if index < STRUCTS // 6:  # reusing them all would let sizes grow without bound
                self.types.append(f"Record{index}")
        return "\n".join([*lines, ""])

    def chance(self, probability):
        return self.random.random() < probability

    def aligned(self, probability):
        size = self.random.choice([2, 4, 8, 16, 64])
        return f" __attribute__((aligned({size})))" if self.chance(probability) else ""

    def record(self, depth):
        kind = "union" if self.chance(0.25) else "struct"
        packed = " __attribute__((packed))" if self.chance(0.15) else ""
        members = " ".join(self.member(depth) for _ in range(self.random.randint(1, 5)))
        return f"{kind}{packed}{self.aligned(0.15)} {{ {members} }}"

    def member(self, depth):
        name = f"f{next(self.numbers)}"
        if self.chance(0.25):
            ctype, bits = self.random.choice(list(INTEGERS.items()))
            gap = f" {ctype} : {self.random.randint(0, bits)};" if self.chance(0.2) else ""
            return f"{ctype} {name} : {self.random.randint(1, bits)};{gap}"
        nested = depth < 2 and self.chance(0.2)
        ctype = self.record(depth + 1) if nested else self.random.choice(self.types)
        if nested and self.chance(0.4):
            return f"{ctype};"
        bounds = "".join(f"[{self.random.randint(1, 3)}]" for _ in range(2) if self.chance(0.15))
        return f"{ctype} {name}{bounds}{self.aligned(0.1)};"


@pytest.mark.parametrize(
    "seed", [0, 1, *(pytest.param(seed, marks=pytest.mark.slow) for seed in range(2, 20))]
)
def test_random_structs_have_the_compilers_layout(apigen, tmp_path, seed):
    header = tmp_path / "random.h"
    header.write_text(Author(seed).header())
    generated = apigen(
        "generate", header, "-o", tmp_path / "out", "--only=bindings", "--only=schema"
    )
    assert generated.exit_code == 0, generated.output
    result = apigen("verify", tmp_path / "out", "--headers", header)
    assert result.exit_code == 0, result.output
    assert int(re.search(r"layout +ok +(\d+)", result.stdout)[1]) > 6 * STRUCTS
