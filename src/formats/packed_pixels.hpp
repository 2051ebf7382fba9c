#pragma once

#include <cstdint>
#include <span>
#include <string>
#include <string_view>
#include <vector>

#include "warren/base/result.hpp"
#include "warren/maze/geometry.hpp"

namespace warren {

// Opaque pixels as one word of a document. The system's codecs will not do: a replay is read where
// there are none, and a codec's output differs from one Windows to the next.

/// The colour as it comes back: six bits of each channel are kept, since the rest is mostly noise.
std::uint32_t as_packed(std::uint32_t colour);

std::string pack_pixels(Size size, std::span<const std::uint32_t> pixels);

/// Refuses a size past the limits of a Backdrop before it reads anything.
Result<std::vector<std::uint32_t>> unpack_pixels(Size size, std::string_view packed);

}  // namespace warren
