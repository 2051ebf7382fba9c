#pragma once

#include <string>
#include <vector>

#include "warren/app/canvas.hpp"
#include "warren/base/result.hpp"

namespace warren {

/// The part of a sheet that the printer can reach. Its dots need not be square.
struct Paper {
    Size dots;
    Size dots_per_inch;
};

/// What goes on one sheet, in dots. Blocks are drawn first, then ovals, then words.
struct PrintedPage {
    enum class Ink { black, grey, pale, white };
    enum class Side { left, centre, right };

    struct Patch {
        Rect area;
        Ink ink = Ink::black;
    };

    /// One black line of text, cut short if it does not fit.
    struct Words {
        Rect area;
        std::string text;
        Font font;
        Side side = Side::left;
    };

    std::vector<Patch> blocks;
    std::vector<Patch> ovals;
    std::vector<Words> words;
};

/// One print job, for one thread at a time. Destroying it before finish() withdraws the job.
class Printer {
public:
    virtual ~Printer() = default;

    virtual Paper paper() const = 0;

    /// May ask the player something, such as a name for a PDF file; false if they cancel.
    virtual Result<bool> start(const std::string& job_name) = 0;
    virtual Status print(const PrintedPage& page) = 0;
    virtual Status finish() = 0;
};

}  // namespace warren
