#pragma once

#include <cstdint>
#include <span>
#include <string>
#include <string_view>

#include "warren/formats/picture.hpp"

namespace warren {

/// Pictures through the Windows Imaging Component. Each call sets COM up for its own thread.
class WicCodec final : public PictureCodec {
public:
    Result<Picture> decode(std::string_view bytes, Progress& progress) override;
    Result<std::string> encode_png(const Picture& picture, Progress& progress) override;
    Result<std::string> encode_colour_png(Size size,
                                          std::span<const std::uint32_t> pixels) override;
};

}  // namespace warren
