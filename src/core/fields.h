#pragma once

#include <type_traits>

namespace numberyard {

// In a struct's fields(), for text, a list or a map that starts empty and mostly stays so. It is then left
// out, which is smaller and quicker to load.
template <typename Items>
void unlessEmpty(auto&& field, const char* name, Items& items) {
    if (!std::is_const_v<Items> || !items.empty())
        field(name, items);
}

} // namespace numberyard
