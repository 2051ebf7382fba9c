#pragma once

#include <memory>

#include "accessibility/tree.hpp"

namespace warren {

/// What a screen reader holds of one node. Once the node or the tree has gone, every call fails.
Microsoft::WRL::ComPtr<IAccessible> make_accessible_object(std::weak_ptr<AccessibleTree> tree,
                                                           long number);

}  // namespace warren
