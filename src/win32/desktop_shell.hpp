#pragma once

#include "system_host.hpp"
#include "warren/cli/cli.hpp"

namespace warren {

/// Windows as the command line sees it.
class DesktopShell final : public Shell {
public:
    FileSystem& files() override { return host_.files(); }
    PictureCodec& codec() override { return host_.codec(); }
    Typeface& typeface(Language language) override { return host_.typeface(language); }
    Status print(std::string_view utf8) override;
    Status print_error(std::string_view utf8) override;
    void show_error(std::string_view utf8) override;
    Result<std::string> read_input(std::size_t limit) override;
    std::uint32_t random_seed() override { return host_.random_seed(); }
    PaperSize usual_paper() override { return host_.usual_paper(); }
    std::string default_profile_folder() override;
    Result<std::string> screenshot(const Replay& replay, Size window, Language language) override;
    Status open_window(const WindowRequest& request) override;

private:
    SystemHost host_;
};

}  // namespace warren
