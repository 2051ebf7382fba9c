#pragma once

#include "disk.hpp"
#include "gdi_canvas.hpp"
#include "gdi_typeface.hpp"
#include "keyboard.hpp"
#include "picture_codec.hpp"
#include "warren/app/host.hpp"

namespace warren {

/// Windows as the app sees it, with no window and no sound: enough to draw a screenshot.
class SystemHost : public Host {
public:
    GdiCanvas& canvas() override { return canvas_; }
    Speaker& speaker() override { return silence_; }
    FileSystem& files() override { return disk_; }
    PictureCodec& codec() override { return codec_; }
    Typeface& typeface(Language in) override {
        return in == Language::chinese ? chinese_ : english_;
    }

    SystemPreferences preferences() override;
    PaperSize usual_paper() override;
    Date today() override;
    std::uint32_t random_seed() override;

    std::string key_label(Key key) override { return keyboard_.label(key); }
    int position_of(KeyName name) override { return keyboard_.position_of(name); }

    Result<Pasted> paste() override;
    Status copy(const std::string& text) override;
    ChosenFile ask_file_to_open(const std::vector<FileType>& types) override;
    ChosenFile ask_file_to_save(const std::vector<FileType>& types,
                                const std::string& suggested_name) override;
    ChosenFile ask_folder() override;
    Result<std::shared_ptr<Printer>> ask_printer(PaperSize paper) override;

    void toggle_full_screen() override {}
    void quit() override {}

protected:
    /// The window that owns the dialogs and the clipboard.
    virtual HWND handle() const { return nullptr; }
    virtual Language language() const { return Language::english; }
    Keyboard& keyboard() { return keyboard_; }

private:
    class Silence final : public Speaker {
        void play_music(Music) override {}
        void play_effect(Effect) override {}
        void set_volumes(int, int) override {}
    };

    GdiCanvas canvas_;
    Silence silence_;
    Disk disk_;
    WicCodec codec_;
    GdiTypeface english_{Language::english};
    GdiTypeface chinese_{Language::chinese};
    Keyboard keyboard_;
};

}  // namespace warren
