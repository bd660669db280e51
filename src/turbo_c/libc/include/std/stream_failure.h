#pragma provides failure .exceptions
#pragma once
#include <std/string.h>

class __stream_failure : public runtime_error {
  public:
    explicit __stream_failure(const string &text) : runtime_error(text + ": iostream error") {}
};

void __throw_stream_failure() { throw __stream_failure("basic_ios::clear"); }
