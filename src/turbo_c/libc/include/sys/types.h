#pragma once
typedef long off_t, ssize_t;
typedef int pid_t;
typedef unsigned mode_t, useconds_t;
