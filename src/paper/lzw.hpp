#pragma once

#include <string>
#include <string_view>

namespace warren {

/// For a PDF stream's LZWDecode filter. Windows has no call that makes any filter's bytes.
std::string lzw_packed(std::string_view bytes);

}  // namespace warren
