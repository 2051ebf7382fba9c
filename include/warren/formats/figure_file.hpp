#pragma once

#include <string>

#include "warren/base/file_system.hpp"
#include "warren/formats/picture.hpp"
#include "warren/maze/silhouette.hpp"

namespace warren {

/// The dark part of a picture, for a maze to fill.
Silhouette silhouette_of(const Picture& picture);

/// The same from a file. The error names it.
Result<Silhouette> open_figure_file(FileSystem& files, PictureCodec& codec, const std::string& path,
                                    Progress& progress = Progress::unwatched());

}  // namespace warren
