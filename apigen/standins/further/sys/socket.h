#pragma once
#include <stddef.h>
#include <stdint.h>
typedef long ssize_t;
typedef long off_t;
typedef long loff_t;
struct timespec { long tv_sec; long tv_nsec; };
struct sockaddr { unsigned short sa_family; char sa_data[14]; };
