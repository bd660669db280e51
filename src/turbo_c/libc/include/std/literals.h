#pragma provides literals chrono_literals string_literals string_view_literals
/* The suffixes are always in scope. These are only for `using namespace`. */
#pragma once
#include <std/chrono.h>
#include <std/string.h>
#include <std/string_view.h>

namespace literals {
namespace chrono_literals {}
namespace string_literals {}
namespace string_view_literals {}
}
namespace chrono_literals {}
namespace string_literals {}
namespace string_view_literals {}
