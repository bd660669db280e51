/* Including it, in place of <iostream>, chooses Borland's rules. */
#pragma once
#include <_streams.h>
typedef istream istream_withassign;
typedef ostream ostream_withassign;
