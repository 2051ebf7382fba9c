#pragma once

#include <string>

#include "warren/app/pixels.hpp"
#include "warren/base/result.hpp"
#include "warren/paper/drawing.hpp"

namespace warren {

/// One print job, for one thread at a time. Destroying it before finish() withdraws the job.
class Printer {
public:
    virtual ~Printer() = default;

    /// In millimetres: the sheet, less any edge wider than a page's margin that cannot be printed.
    virtual Place paper() const = 0;

    /// May ask the player something, such as a name for a PDF file; false if they cancel.
    virtual Result<bool> start(const std::string& job_name) = 0;
    virtual Status print(const PaperDrawing& page) = 0;
    /// A page that holds a picture, stretched over that area in millimetres.
    virtual Status print(const Image& picture, Bounds area) = 0;
    virtual Status finish() = 0;
};

}  // namespace warren
