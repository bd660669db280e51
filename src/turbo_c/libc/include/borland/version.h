#pragma provides _osmajor _osminor _version
/* The version of DOS: 5.0. */
#pragma once
unsigned char _osmajor = 5, _osminor;
unsigned _version = 5;
