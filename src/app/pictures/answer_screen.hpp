#pragma once

#include "saving/file_saver.hpp"

namespace warren {

/// Shows the route on the picture that the game in play is on, which counts as help.
void show_answer_on_picture(Ui& ui, Session& session);

}  // namespace warren
