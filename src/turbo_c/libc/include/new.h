#pragma once
typedef __handler new_handler;
__handler set_new_handler(__handler handler) {
    __handler old = _new_handler;
    _new_handler = handler;
    return old;
}
