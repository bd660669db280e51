/* What conio.h and dos.h share. */
#pragma once
unsigned char inportb(int port);
int inp(int port);
int inport(int port);
unsigned inpw(int port);
void outportb(int port, int byte);
int outp(int port, int byte);
void outport(int port, int word);
unsigned outpw(int port, unsigned word);
