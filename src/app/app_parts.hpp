#pragma once

#include "daily/daily.hpp"
#include "editor/editor.hpp"
#include "games/games.hpp"

namespace warren {

/// The parts of the app, each given the earlier ones that it uses. Only the files beside this one
/// see them all.
struct AppParts {
    AppParts(Host& system, Profile& stored, const Resize& window, const Launch& launch)
        : host(system),
          profile(stored),
          ui(host, window),
          preferences(ui, host, profile, launch.language),
          session(host, profile, launch.record_path) {}

    /// What the command would do now; empty if it is not available. The menu, the keys and the
    /// buttons all ask this, so they never disagree.
    Action action_for(Command command);
    /// Why a command that is not available does nothing, where the player could not tell.
    Message refusal_of(Command command) const;
    /// The game whose levels the digits and the Level menu name.
    Mode mode_of_levels() const;
    /// Where those levels are in groups, they name the group in play, which follows this many.
    int levels_before_group() const;
    /// With the toasts, if the screen is on top.
    Layout lay_out(Screen& screen);

    Host& host;
    Profile& profile;
    GameKits kits = every_game();
    Ui ui;
    Preferences preferences;
    Session session;
    GameStarter starter{ui,
                        host,
                        session,
                        preferences,
                        kits,
                        [this] { packs.play_next(); },
                        [this] { open_daily(ui, host, session, starter); }};
    PackOpener packs{ui, host, session, preferences, starter};
    FileSaver saver{ui, host, session};
    ReplayOpener replays{ui, session, starter, saver, kits};
    FileOpener opener{ui, host, preferences, starter, saver, replays, packs};
    WorkKeeper keeper{ui, host.files(), profile, preferences, saver};
    Editor editor{ui, host, session, starter, opener, keeper, kits};
};

/// The menu bar as it stands now. Its top level is the same at all times.
std::vector<MenuItem> build_menu(AppParts& app);

}  // namespace warren
