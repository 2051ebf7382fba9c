#include "system_host.hpp"

#include <random>

#include "clipboard.hpp"
#include "file_dialogs.hpp"
#include "printer.hpp"

namespace warren {

SystemPreferences SystemHost::preferences() {
    HIGHCONTRASTW contrast{.cbSize = sizeof contrast};
    SystemParametersInfoW(SPI_GETHIGHCONTRAST, sizeof contrast, &contrast, 0);
    BOOL animates = TRUE;
    SystemParametersInfoW(SPI_GETCLIENTAREAANIMATION, 0, &animates, 0);
    const bool chinese = PRIMARYLANGID(GetUserDefaultUILanguage()) == LANG_CHINESE;
    return {chinese ? Language::chinese : Language::english,
            (contrast.dwFlags & HCF_HIGHCONTRASTON) != 0, animates == FALSE};
}

PaperSize SystemHost::usual_paper() {
    return regional_paper();
}

Date SystemHost::today() {
    SYSTEMTIME time{};
    GetLocalTime(&time);
    return {time.wYear, time.wMonth, time.wDay};
}

std::uint32_t SystemHost::random_seed() {
    // Short enough to read out to a friend.
    return std::random_device()() % 1'000'000;
}

Result<Pasted> SystemHost::paste() {
    return read_clipboard(handle());
}

Status SystemHost::copy(const std::string& text) {
    return write_clipboard(handle(), text);
}

ChosenFile SystemHost::ask_file_to_open(const std::vector<FileType>& types) {
    return run_open_dialog(handle(), types);
}

ChosenFile SystemHost::ask_file_to_save(const std::vector<FileType>& types,
                                        const std::string& suggested_name) {
    return run_save_dialog(handle(), types, suggested_name, language());
}

ChosenFile SystemHost::ask_folder() {
    return run_folder_dialog(handle());
}

Result<std::shared_ptr<Printer>> SystemHost::ask_printer(PaperSize paper) {
    return run_print_dialog(handle(), paper);
}

}  // namespace warren
