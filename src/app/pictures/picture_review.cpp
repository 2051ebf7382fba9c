#include "pictures/picture_review.hpp"

#include "drawing/sight_tint.hpp"

namespace warren {
namespace {

std::shared_ptr<const ImageLevels> tinted_levels(const SeenPicture& seen) {
    return std::make_shared<const ImageLevels>(tinted_by(*seen.sight, *seen.plain, seen.step));
}

std::shared_ptr<const vision::Sight> shared_sight(const Picture& picture,
                                                  const vision::Corrections& corrections,
                                                  Progress& progress) {
    return std::make_shared<const vision::Sight>(
        vision::look_at(picture.colours, corrections, progress));
}

}  // namespace

SeenPicture SeenPicture::of(std::shared_ptr<const Picture> picture, vision::Corrections corrections,
                            std::shared_ptr<const vision::Sight> sight, Progress& progress) {
    constexpr std::size_t most_shown_pixels = 3'200'000;  // A quarter of a phone's photo.
    if (!sight) sight = shared_sight(*picture, corrections, progress);
    const int step = step_to_fit(picture->size, most_shown_pixels);
    auto plain = std::make_shared<const Image>(
        reduced_on_white(picture->size, picture->colours.values, step));
    SeenPicture seen{std::move(picture), std::move(corrections), std::move(sight), step,
                     std::move(plain)};
    seen.tinted = tinted_levels(seen);
    return seen;
}

SeenPicture SeenPicture::corrected(vision::Corrections wanted, bool quickly,
                                   Progress& progress) const {
    SeenPicture seen = *this;
    seen.corrections = wanted;
    if (quickly) wanted.setting = sight->setting;
    seen.sight = shared_sight(*picture, wanted, progress);
    seen.tinted = tinted_levels(seen);
    return seen;
}

void PictureReview::correct(vision::Corrections corrections) {
    history_.resize(place_ + 1);
    history_.push_back(std::move(corrections));
    go_to(place_ + 1);
}

void PictureReview::go_to(std::size_t place) {
    place_ = place;
    is_behind_ = true;
    if (!task_) return look(true);
    is_outrun_ = true;
    task_->cancel();
}

/// A careful look tries many thresholds, so a quick one goes first where the last setting suits.
void PictureReview::look(bool quickly) {
    const vision::Corrections& wanted = corrections();
    is_quick_ = quickly && !wanted.setting && wanted.crop == seen_.corrections.crop &&
                wanted.light_walls == seen_.corrections.light_walls;
    coming_ = std::make_shared<SeenPicture>();
    task_ = std::make_unique<Task>(
        [coming = coming_, last = seen_, wanted, is_quick = is_quick_](Progress& progress) {
            *coming = last.corrected(wanted, is_quick, progress);
        });
}

void PictureReview::cancel() {
    task_.reset();
    is_outrun_ = false;
    if (!std::exchange(is_behind_, false)) return;
    history_.resize(++place_);
    history_.push_back(seen_.corrections);
}

Status PictureReview::collect(std::chrono::milliseconds patience) {
    while (task_) {
        const Task::State state = task_->state(patience);
        if (state == Task::State::running) break;
        task_.reset();
        if (std::exchange(is_outrun_, false)) {
            look(true);
        } else if (state == Task::State::done) {
            seen_ = std::move(*coming_);
            is_behind_ = false;
            if (is_quick_) look(false);
        } else {
            cancel();
            return fail("memory.short"_text);
        }
    }
    return {};
}

}  // namespace warren
