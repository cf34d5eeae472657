"""Bounds on input, each far above what NVIDIA publishes. Past one, apigen refuses."""

MIB = 1024 * 1024

PAGE_BYTES = 32 * MIB
PAGE_NESTING = 200  # elements inside one another
PAGE_TAGS = 2_000_000  # a tree costs about 300 bytes of memory for each
SCHEMA_BYTES = 128 * MIB
FOLDER_ENTRIES = 500_000  # looked at in search of headers or pages
ARCHIVE_BYTES = 2048 * MIB  # unpacked
ARCHIVE_MEMBERS = 200_000
CRAWL_PAGES = 20_000
CRAWL_BYTES = 1024 * MIB
MACRO_TOKENS = 10_000  # when it is expanded
TYPE_NESTING = 64  # pointers, arrays, functions and unnamed structs inside one another
COMPILER_STACK_BYTES = 255 * MIB  # the most that Windows gives a thread; only what is used costs
