#pragma once

#include "base/snapshot.h"

#include <QJsonDocument>

#include <algorithm>

namespace numberyard {

// Things that a teacher makes on any device, and that meet by merging. Each has an `id` and a `revision`.
// Of two with one id, the one with more revisions counts, and one that was removed stays removed.
template <snapshot::Struct Item>
struct SharedList {
    std::vector<Item> items;
    std::vector<std::string> removed;

    [[nodiscard]] bool hasUsed(const std::string& id) const {
        return std::ranges::count(items, id, &Item::id) + std::ranges::count(removed, id) > 0;
    }

    void put(Item item) {
        if (const auto old = std::ranges::find(items, item.id, &Item::id); old == items.end()) {
            items.push_back(std::move(item));
        } else {
            item.revision = old->revision + 1;
            *old = std::move(item);
        }
    }

    void remove(const std::string& id) {
        if (std::ranges::count(removed, id) == 0)
            removed.push_back(id);
        if (const auto old = std::ranges::find(items, id, &Item::id); old != items.end())
            items.erase(old);
    }

    void absorb(const SharedList& other) {
        // The text settles a tie, so that the order of merging does not.
        const auto rankOf = [](const Item& item) {
            return std::pair(item.revision, QJsonDocument(snapshot::save(item)).toJson().toStdString());
        };
        for (const std::string& id : other.removed)
            remove(id);
        for (const Item& item : other.items) {
            if (!hasUsed(item.id))
                items.push_back(item);
            else if (const auto mine = std::ranges::find(items, item.id, &Item::id);
                     mine != items.end() && rankOf(item) > rankOf(*mine))
                *mine = item;
        }
    }
};

} // namespace numberyard
