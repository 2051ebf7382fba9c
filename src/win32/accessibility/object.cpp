#include "accessibility/object.hpp"

#include <algorithm>
#include <atomic>
#include <string_view>
#include <utility>

#include "unicode.hpp"

namespace warren {
namespace {

VARIANT variant_of(long number) {
    VARIANT variant{};
    variant.vt = VT_I4;
    variant.lVal = number;
    return variant;
}

HRESULT give_text(const std::string& text, BSTR* answer) {
    if (text.empty()) return S_FALSE;
    *answer = SysAllocString(widen(text).c_str());
    return *answer ? S_OK : E_OUTOFMEMORY;
}

HRESULT give_object(AccessibleTree& tree, long number, IDispatch** answer) {
    *answer = tree.object_of(number);
    (*answer)->AddRef();
    return S_OK;
}

class AccessibleObject final : public IAccessible {
public:
    using Tree = AccessibleTree;
    using Node = AccessibleNode;

    AccessibleObject(std::weak_ptr<Tree> tree, long number)
        : tree_(std::move(tree)), number_(number) {}
    virtual ~AccessibleObject() = default;

    IFACEMETHODIMP QueryInterface(REFIID wanted, void** answer) override {
        if (!answer) return E_POINTER;
        *answer = nullptr;
        if (wanted != __uuidof(IUnknown) && wanted != __uuidof(IDispatch) &&
            wanted != __uuidof(IAccessible)) {
            return E_NOINTERFACE;
        }
        *answer = static_cast<IAccessible*>(this);
        AddRef();
        return S_OK;
    }

    IFACEMETHODIMP_(ULONG) AddRef() override { return ++references_; }

    IFACEMETHODIMP_(ULONG) Release() override {
        const ULONG left = --references_;
        if (left == 0) delete this;
        return left;
    }

    // What a node is.

    IFACEMETHODIMP get_accName(VARIANT child, BSTR* name) override {
        return text_of(child, &Element::name, name);
    }

    IFACEMETHODIMP get_accValue(VARIANT child, BSTR* value) override {
        return text_of(child, &Element::value, value);
    }

    IFACEMETHODIMP get_accDefaultAction(VARIANT child, BSTR* action) override {
        return text_of(child, &Element::action, action);
    }

    IFACEMETHODIMP get_accRole(VARIANT child, VARIANT* role) override {
        return ask(child, role, [&](Tree&, const Node& node) {
            *role = variant_of(node.role);
            return S_OK;
        });
    }

    IFACEMETHODIMP get_accState(VARIANT child, VARIANT* state) override {
        return ask(child, state, [&](Tree& tree, const Node& node) {
            *state = variant_of(tree.state_of(node));
            return S_OK;
        });
    }

    IFACEMETHODIMP accLocation(long* left, long* top, long* width, long* height,
                               VARIANT child) override {
        if (!left || !top || !width || !height) return E_INVALIDARG;
        return with(child, [&](Tree& tree, const Node& node) {
            const Rect area = on_display(tree, node);
            *left = area.x;
            *top = area.y;
            *width = area.width;
            *height = area.height;
            return S_OK;
        });
    }

    // Finding other nodes.

    IFACEMETHODIMP get_accParent(IDispatch** parent) override {
        return ask(itself(), parent, [&](Tree& tree, const Node& node) {
            if (node.parent) return give_object(tree, *node.parent, parent);
            return CreateStdAccessibleObject(tree.window(), OBJID_WINDOW, IID_PPV_ARGS(parent));
        });
    }

    IFACEMETHODIMP get_accChildCount(long* count) override {
        return ask(itself(), count, [&](Tree& tree, const Node&) {
            *count = static_cast<long>(tree.children_of(number_).size());
            return S_OK;
        });
    }

    IFACEMETHODIMP get_accChild(VARIANT child, IDispatch** object) override {
        return ask(child, object, [&](Tree& tree, const Node& node) {
            return give_object(tree, node.number, object);
        });
    }

    IFACEMETHODIMP get_accFocus(VARIANT* found) override {
        return ask(itself(), found, [&](Tree& tree, const Node&) {
            const Node* const focus = tree.focus() ? tree.find(*tree.focus()) : nullptr;
            const bool within =
                focus && (number_ == 0 || focus->number == number_ || focus->parent == number_);
            return give_node(tree, within ? focus : nullptr, found);
        });
    }

    IFACEMETHODIMP get_accSelection(VARIANT* found) override {
        return ask(itself(), found, [&](Tree& tree, const Node&) {
            const auto is_selected = [&](const Node& node) {
                return (tree.state_of(node) & STATE_SYSTEM_SELECTED) != 0;
            };
            return give_node(tree, last_child(tree, is_selected), found);
        });
    }

    IFACEMETHODIMP accHitTest(long x, long y, VARIANT* found) override {
        return ask(itself(), found, [&](Tree& tree, const Node& node) {
            const auto is_hit = [&](const Node& each) {
                return on_display(tree, each).contains({x, y});
            };
            const Node* const child = last_child(tree, is_hit);
            return give_node(tree, child ? child : is_hit(node) ? &node : nullptr, found);
        });
    }

    IFACEMETHODIMP accNavigate(long direction, VARIANT start, VARIANT* found) override {
        return ask(start, found, [&](Tree& tree, const Node& node) {
            const bool inward = direction == NAVDIR_FIRSTCHILD || direction == NAVDIR_LASTCHILD;
            const auto nodes = tree.children_of(inward ? node.number : node.parent);
            auto place = std::ranges::find(nodes, &node) - nodes.begin();
            switch (direction) {
                case NAVDIR_FIRSTCHILD: place = 0; break;
                case NAVDIR_LASTCHILD: place = std::ssize(nodes) - 1; break;
                case NAVDIR_NEXT: ++place; break;
                case NAVDIR_PREVIOUS: --place; break;
                default: return DISP_E_MEMBERNOTFOUND;
            }
            return give_node(tree, place >= 0 && place < std::ssize(nodes) ? nodes[place] : nullptr,
                             found);
        });
    }

    // Acting on a node.

    IFACEMETHODIMP accDoDefaultAction(VARIANT child) override {
        return with(child, [](Tree& tree, const Node& node) {
            return request(tree, node, !node.element.action.empty(), ElementRequest::Kind::press);
        });
    }

    IFACEMETHODIMP accSelect(long flags, VARIANT child) override {
        return with(child, [&](Tree& tree, const Node& node) {
            if ((flags & SELFLAG_TAKESELECTION) != 0 && node.element.role == Role::tab) {
                return request(tree, node, true, ElementRequest::Kind::press);
            }
            const bool can = (flags & SELFLAG_TAKEFOCUS) != 0 && node.element.focusable;
            return request(tree, node, can, ElementRequest::Kind::focus);
        });
    }

    IFACEMETHODIMP put_accValue(VARIANT child, BSTR value) override {
        return with(child, [&](Tree& tree, const Node& node) {
            return request(tree, node, node.element.role == Role::field,
                           ElementRequest::Kind::set_text, narrow({value, SysStringLen(value)}));
        });
    }

    // What no node has.

    IFACEMETHODIMP get_accDescription(VARIANT, BSTR* text) override { return nothing(text); }
    IFACEMETHODIMP get_accHelp(VARIANT, BSTR* text) override { return nothing(text); }
    IFACEMETHODIMP get_accHelpTopic(BSTR* file, VARIANT, long*) override { return nothing(file); }
    IFACEMETHODIMP get_accKeyboardShortcut(VARIANT, BSTR* text) override { return nothing(text); }
    IFACEMETHODIMP put_accName(VARIANT, BSTR) override { return E_NOTIMPL; }
    IFACEMETHODIMP GetTypeInfoCount(UINT*) override { return E_NOTIMPL; }
    IFACEMETHODIMP GetTypeInfo(UINT, LCID, ITypeInfo**) override { return E_NOTIMPL; }
    IFACEMETHODIMP GetIDsOfNames(REFIID, LPOLESTR*, UINT, LCID, DISPID*) override {
        return E_NOTIMPL;
    }
    IFACEMETHODIMP Invoke(DISPID, REFIID, LCID, WORD, DISPPARAMS*, VARIANT*, EXCEPINFO*,
                          UINT*) override {
        return E_NOTIMPL;
    }

private:
    static VARIANT itself() { return variant_of(CHILDID_SELF); }

    static HRESULT nothing(BSTR* text) {
        if (text) *text = nullptr;
        return S_FALSE;
    }

    static Rect on_display(const Tree& tree, const Node& node) {
        POINT origin{};
        ClientToScreen(tree.window(), &origin);
        return node.element.pixels.moved({origin.x, origin.y});
    }

    /// Nothing is done behind a system dialog, where a click could not reach either.
    static HRESULT request(Tree& tree, const Node& node, bool can, ElementRequest::Kind kind,
                           std::string text = {}) {
        if (!can) return DISP_E_MEMBERNOTFOUND;
        if (!node.element.enabled || !IsWindowEnabled(tree.window())) return E_ACCESSDENIED;
        tree.post({kind, node.element.id, std::move(text)});
        return S_OK;
    }

    /// Works on the node that a call names: this one, a child by its place, or any by its number.
    template <typename Work>
    HRESULT with(const VARIANT& child, Work work) const {
        const std::shared_ptr<Tree> tree = tree_.lock();
        if (!tree || !tree->find(number_)) return CO_E_OBJNOTCONNECTED;
        const auto children = tree->children_of(number_);
        if (child.vt != VT_I4 || child.lVal > std::ssize(children)) return E_INVALIDARG;
        const Node* const node = child.lVal > 0 ? children[child.lVal - 1]
                                                : tree->find(child.lVal < 0 ? child.lVal : number_);
        return node ? work(*tree, *node) : E_INVALIDARG;
    }

    /// The same for a call with an answer, which COM wants emptied even if the call fails.
    template <typename Answer, typename Work>
    HRESULT ask(const VARIANT& child, Answer* answer, Work work) const {
        if (!answer) return E_INVALIDARG;
        *answer = {};
        return with(child, work);
    }

    HRESULT text_of(const VARIANT& child, std::string Element::*text, BSTR* answer) const {
        return ask(child, answer,
                   [&](Tree&, const Node& node) { return give_text(node.element.*text, answer); });
    }

    /// The last, since it is drawn on top.
    template <typename Test>
    const Node* last_child(const Tree& tree, Test test) const {
        const Node* last = nullptr;
        for (const Node* child : tree.children_of(number_)) {
            if (test(*child)) last = child;
        }
        return last;
    }

    HRESULT give_node(Tree& tree, const Node* node, VARIANT* answer) const {
        if (!node) return S_FALSE;
        *answer = itself();
        if (node->number == number_) return S_OK;
        answer->vt = VT_DISPATCH;
        return give_object(tree, node->number, &answer->pdispVal);
    }

    std::weak_ptr<Tree> tree_;
    long number_;
    std::atomic<ULONG> references_ = 0;
};

}  // namespace

Microsoft::WRL::ComPtr<IAccessible> make_accessible_object(std::weak_ptr<AccessibleTree> tree,
                                                           long number) {
    IAccessible* const object = new AccessibleObject(std::move(tree), number);
    return object;
}

}  // namespace warren
