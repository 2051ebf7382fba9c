#pragma once

#include <string>
#include <string_view>

#include "warren/base/progress.hpp"
#include "warren/base/result.hpp"
#include "warren/maze/geometry.hpp"

namespace warren {

/// A picture of a maze.
struct Picture {
    Size size;
};

/// The system's image codecs. Safe to call from any thread.
class PictureCodec {
public:
    virtual ~PictureCodec() = default;

    /// Refuses a picture past the size limit before decoding it.
    virtual Result<Picture> decode(std::string_view bytes, Progress& progress) = 0;
    virtual Result<std::string> encode_png(const Picture& picture, Progress& progress) = 0;
};

}  // namespace warren
