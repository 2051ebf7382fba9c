#include "menu_bar.hpp"

#include "unicode.hpp"

namespace warren {
namespace {

constexpr int first_menu_id = 1000;
constexpr int ids_per_command = 256;

void append_items(HMENU menu, const std::vector<MenuItem>& items) {
    for (const MenuItem& item : items) {
        const UINT state = (item.enabled ? 0 : MF_GRAYED) | (item.checked ? MF_CHECKED : 0);
        const std::wstring label = widen(item.label);
        if (label.empty()) {
            AppendMenuW(menu, MF_SEPARATOR, 0, nullptr);
        } else if (item.command) {
            AppendMenuW(menu, MF_STRING | state, MenuBar::id_of(*item.command), label.c_str());
        } else if (OwnedMenu submenu{CreatePopupMenu()}) {
            append_items(submenu.get(), item.children);
            // Once appended, a submenu is destroyed with its item.
            const auto id = reinterpret_cast<UINT_PTR>(submenu.get());
            if (AppendMenuW(menu, MF_POPUP | state, id, label.c_str())) submenu.give_up();
        }
    }
}

}  // namespace

void MenuBar::fill(const std::vector<MenuItem>& menus) const {
    if (GetMenuItemCount(handle()) <= 0) return append_items(handle(), menus);
    for (int position = 0; position < std::ssize(menus); ++position) {
        std::wstring title = widen(menus[position].label);
        const MENUITEMINFOW text{
            .cbSize = sizeof text, .fMask = MIIM_STRING, .dwTypeData = title.data()};
        SetMenuItemInfoW(handle(), position, TRUE, &text);
        HMENU menu = GetSubMenu(handle(), position);
        for (int left = GetMenuItemCount(menu); left > 0; --left)
            DeleteMenu(menu, 0, MF_BYPOSITION);
        append_items(menu, menus[position].children);
    }
}

WORD MenuBar::id_of(Command command) {
    return static_cast<WORD>(first_menu_id + static_cast<int>(command.id) * ids_per_command +
                             command.index);
}

std::optional<Command> MenuBar::command_of(WORD id) {
    if (id < first_menu_id) return std::nullopt;
    return Command{static_cast<CommandId>((id - first_menu_id) / ids_per_command),
                   (id - first_menu_id) % ids_per_command};
}

}  // namespace warren
