#include "allocations.hpp"

#include <cstdlib>
#include <new>

namespace {
std::size_t calls_of_new = 0;
}

std::size_t warren::testing::allocations() {
    return calls_of_new;
}

void* operator new(std::size_t size, const std::nothrow_t& /*unused*/) noexcept {
    ++calls_of_new;
    return std::malloc(size == 0 ? 1 : size);
}

void* operator new(std::size_t size) {
    if (void* memory = operator new(size, std::nothrow)) return memory;
    throw std::bad_alloc();
}

void operator delete(void* memory) noexcept {
    std::free(memory);
}

void operator delete(void* memory, std::size_t /*size*/) noexcept {
    std::free(memory);
}
