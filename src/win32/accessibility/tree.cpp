#include "accessibility/tree.hpp"

#include <algorithm>
#include <utility>

#include "accessibility/object.hpp"
#include "frame.hpp"

namespace warren {
namespace {

long system_role(Role role) {
    switch (role) {
        case Role::text:
        case Role::heading: return ROLE_SYSTEM_STATICTEXT;
        case Role::picture:
        case Role::board: return ROLE_SYSTEM_GRAPHIC;
        case Role::progress: return ROLE_SYSTEM_PROGRESSBAR;
        case Role::button: return ROLE_SYSTEM_PUSHBUTTON;
        case Role::tab: return ROLE_SYSTEM_PAGETAB;
        case Role::stepper: return ROLE_SYSTEM_SPINBUTTON;
        case Role::field: return ROLE_SYSTEM_TEXT;
        case Role::alert: return ROLE_SYSTEM_ALERT;
    }
    return ROLE_SYSTEM_STATICTEXT;
}

/// The node that stood for the same thing, if any. The client area's and screen's ids are empty.
const AccessibleNode* counterpart(const AccessibleNode& node,
                                  const std::vector<AccessibleNode>& nodes) {
    const auto found = std::ranges::find_if(nodes, [&](const AccessibleNode& other) {
        return other.role == node.role && other.element.id == node.element.id;
    });
    return found == nodes.end() ? nullptr : &*found;
}

}  // namespace

void AccessibleTree::follow(const ScreenElements& screen, bool has_keyboard) {
    const bool same_screen = std::exchange(serial_, screen.serial) == screen.serial;
    if (!same_screen) requests_.clear();
    const std::vector<AccessibleNode> before = nodes_;
    const std::vector<AccessibleNode> none;
    const auto& earlier = same_screen ? before : none;

    const Rect client = Rect::at({}, client_of(window_).pixels);
    nodes_.resize(1);
    nodes_[0].element = {.name = "Warren", .pixels = client};
    add({.parent = 0,
         .role = screen.is_dialog ? ROLE_SYSTEM_DIALOG : ROLE_SYSTEM_PANE,
         .element = {.name = screen.name, .pixels = client}},
        earlier);
    const long screen_number = nodes_.back().number;
    for (const Element& element : screen.elements) {
        add({.parent = screen_number, .role = system_role(element.role), .element = element},
            earlier);
    }
    const auto focused =
        std::ranges::find_if(nodes_, [](const auto& node) { return node.element.focused; });
    const long focus = focused == nodes_.end() ? screen_number : focused->number;
    const bool focus_moved = focus_ != focus;
    focus_ = has_keyboard ? std::optional(focus) : std::nullopt;

    // A text box that has the focus speaks for itself.
    if (focus_ && focus_moved && GetFocus() == window_) announce(EVENT_OBJECT_FOCUS, focus);
    announce_changes(before, same_screen);
}

void AccessibleTree::add(AccessibleNode node, const std::vector<AccessibleNode>& earlier) {
    const AccessibleNode* const old = counterpart(node, earlier);
    node.number = old ? old->number : --last_number_;
    if (old) node.object = old->object;
    nodes_.push_back(std::move(node));
}

void AccessibleTree::announce_changes(const std::vector<AccessibleNode>& before,
                                      bool same_screen) const {
    if (!std::ranges::equal(before, nodes_, {}, &AccessibleNode::number, &AccessibleNode::number)) {
        announce(EVENT_OBJECT_REORDER, same_screen ? nodes_[1].number : 0);
    }
    for (const AccessibleNode& node : nodes_) {
        const Element& now = node.element;
        const AccessibleNode* const old = counterpart(node, before);
        // An alert that stays up from one screen to the next is not read out twice.
        if (now.role == Role::alert && (!old || old->element.name != now.name)) {
            announce(EVENT_SYSTEM_ALERT, node.number);
        }
        if (!old || old->number != node.number) continue;
        const Element& was = old->element;
        if (was.name != now.name) announce(EVENT_OBJECT_NAMECHANGE, node.number);
        if (was.value != now.value) announce(EVENT_OBJECT_VALUECHANGE, node.number);
        if (was.enabled != now.enabled || was.selected != now.selected) {
            announce(EVENT_OBJECT_STATECHANGE, node.number);
        }
    }
}

void AccessibleTree::announce(DWORD event, long number) const {
    NotifyWinEvent(event, window_, OBJID_CLIENT, number);
}

const AccessibleNode* AccessibleTree::find(long number) const {
    const auto found = std::ranges::find(nodes_, number, &AccessibleNode::number);
    return found == nodes_.end() ? nullptr : &*found;
}

std::vector<const AccessibleNode*> AccessibleTree::children_of(std::optional<long> parent) const {
    std::vector<const AccessibleNode*> children;
    for (const AccessibleNode& node : nodes_) {
        if (node.parent == parent) children.push_back(&node);
    }
    return children;
}

long AccessibleTree::state_of(const AccessibleNode& node) const {
    const Element& element = node.element;
    const bool focused = focus_ == node.number;
    long state = 0;
    if (!element.enabled) state |= STATE_SYSTEM_UNAVAILABLE;
    if (element.focusable || focused) state |= STATE_SYSTEM_FOCUSABLE;
    if (focused) state |= STATE_SYSTEM_FOCUSED;
    if (element.role == Role::tab) state |= STATE_SYSTEM_SELECTABLE;
    if (element.selected)
        state |= element.role == Role::tab ? STATE_SYSTEM_SELECTED : STATE_SYSTEM_PRESSED;
    if (node.role == ROLE_SYSTEM_STATICTEXT) state |= STATE_SYSTEM_READONLY;
    return state;
}

IAccessible* AccessibleTree::object_of(long number) {
    auto& object = std::ranges::find(nodes_, number, &AccessibleNode::number)->object;
    if (!object) object = make_accessible_object(weak_from_this(), number);
    return object.Get();
}

void AccessibleTree::post(ElementRequest request) {
    requests_.push_back(std::move(request));
    PostMessageW(window_, element_request_message, 0, 0);
}

std::optional<ElementRequest> AccessibleTree::take_request() {
    if (requests_.empty()) return std::nullopt;
    ElementRequest first = std::move(requests_.front());
    requests_.erase(requests_.begin());
    return first;
}

}  // namespace warren
