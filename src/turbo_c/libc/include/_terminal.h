/* The settings of the keyboard, as Unix programs see them. */
#pragma once
/* In the order of terminal.rs. */
enum { __READS_LINES, __ECHOES, __ENTER_IS_NEWLINE, __LEAST_READ, __READ_TENTHS, __NEVER_WAITS };
int __terminal_setting(int which);
void __set_terminal(int which, unsigned value);
