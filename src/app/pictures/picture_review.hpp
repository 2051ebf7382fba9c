#pragma once

#include <memory>
#include <vector>

#include "drawing/image_levels.hpp"
#include "ui/jobs.hpp"
#include "warren/formats/picture.hpp"
#include "warren/vision/sight.hpp"

namespace warren {

/// What Warren saw in a picture, ready to show.
struct SeenPicture {
    /// `sight` is what these corrections give, or null to look now.
    static SeenPicture of(std::shared_ptr<const Picture> picture, vision::Corrections corrections,
                          std::shared_ptr<const vision::Sight> sight, Progress& progress);

    /// The same picture, seen again. With `quickly`, it is read only in the way that it last was.
    SeenPicture corrected(vision::Corrections wanted, bool quickly, Progress& progress) const;

    std::shared_ptr<const Picture> picture;
    vision::Corrections corrections;
    std::shared_ptr<const vision::Sight> sight;
    int step = 1;  ///< The picture's pixels along one of the images'.
    std::shared_ptr<const Image> plain;
    std::shared_ptr<const ImageLevels> tinted;
};

/// The user's corrections with their history, and a sight that follows them on another thread. The
/// window never waits for it, so a correction may be made before the last one shows.
class PictureReview {
public:
    explicit PictureReview(SeenPicture first)
        : seen_(std::move(first)), history_{seen_.corrections} {}

    /// While it is busy, this is behind the corrections.
    const SeenPicture& seen() const { return seen_; }
    const vision::Corrections& corrections() const { return history_[place_]; }

    void correct(vision::Corrections corrections);
    bool can_undo() const { return place_ > 0; }
    bool can_redo() const { return place_ + 1 < history_.size(); }
    void undo() { go_to(place_ - 1); }
    void redo() { go_to(place_ + 1); }

    bool is_busy() const { return task_ != nullptr; }
    double fraction() const { return task_->fraction(); }
    /// Goes back to the corrections that are on show.
    void cancel();

    /// Waits that long at most for each look. Fails if memory ran out, and then has cancelled.
    Status collect(std::chrono::milliseconds patience);

private:
    void go_to(std::size_t place);
    void look(bool quickly);

    SeenPicture seen_;
    std::vector<vision::Corrections> history_;
    std::size_t place_ = 0;
    bool is_behind_ = false;  ///< Whether what is seen is of other corrections.

    bool is_outrun_ = false;  ///< The look under way is of corrections that have since changed.
    bool is_quick_ = false;
    std::shared_ptr<SeenPicture> coming_;
    std::unique_ptr<Task> task_;
};

}  // namespace warren
