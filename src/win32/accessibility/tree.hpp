#pragma once

#include <windows.h>

#include <oleacc.h>
#include <wrl/client.h>

#include <memory>
#include <optional>
#include <string>
#include <vector>

#include "warren/app/elements.hpp"

namespace warren {

/// Posted to the window when a screen reader has left a request in the tree.
inline constexpr UINT element_request_message = WM_APP;

/// The window's client area, the screen in it, or one of the screen's elements.
struct AccessibleNode {
    /// Its name in events: 0 for the client area, else negative, and never used again.
    long number = 0;
    std::optional<long> parent;
    long role = ROLE_SYSTEM_CLIENT;
    Element element;
    Microsoft::WRL::ComPtr<IAccessible> object;
};

/// A copy of the app's elements for Microsoft Active Accessibility, whose calls may come at any
/// time and so never enter the app. It must be held by a shared_ptr.
class AccessibleTree : public std::enable_shared_from_this<AccessibleTree> {
public:
    explicit AccessibleTree(HWND window) : window_(window), nodes_(1) {}

    /// Takes the screen as it is now, and tells screen readers what has changed.
    void follow(const ScreenElements& screen, bool has_keyboard);

    HWND window() const { return window_; }

    /// Null if it has gone.
    const AccessibleNode* find(long number) const;
    std::vector<const AccessibleNode*> children_of(std::optional<long> parent) const;
    long state_of(const AccessibleNode& node) const;

    /// None while the keyboard is elsewhere.
    std::optional<long> focus() const { return focus_; }

    /// Of a node that is in the tree. The object may outlive both.
    IAccessible* object_of(long number);

    /// The window carries it out later, since pressing a button may open a dialog and not return.
    void post(ElementRequest request);
    std::optional<ElementRequest> take_request();

private:
    void add(AccessibleNode node, const std::vector<AccessibleNode>& earlier);
    void announce_changes(const std::vector<AccessibleNode>& before, bool same_screen) const;
    void announce(DWORD event, long number) const;

    HWND window_;
    std::vector<AccessibleNode> nodes_;  ///< The client area, the screen, then the elements.
    std::optional<int> serial_;
    std::optional<long> focus_;
    long last_number_ = 0;
    std::vector<ElementRequest> requests_;
};

}  // namespace warren
