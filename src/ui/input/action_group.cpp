#include "ui/input/action_group.h"

namespace numberyard {

QList<ActionGroup::Listing> ActionGroup::list(QQuickItem* root) {
    QList<Listing> listings;
    const ActionGroup* last = nullptr;
    collect(root, nullptr, last, listings);
    return listings;
}

void ActionGroup::collect(QQuickItem* item, const ActionGroup* group, const ActionGroup*& last,
                          QList<Listing>& listings) {
    if (!item->isVisible() || !item->isEnabled())
        return;
    if (const auto* own = qobject_cast<ActionGroup*>(qmlAttachedPropertiesObject<ActionGroup>(item, false)))
        group = own;
    if (auto* key = qobject_cast<TapArea*>(item); key && key->isListed()) {
        if (std::exchange(last, group) != group || listings.isEmpty())
            listings << Listing{group ? group->m_name : QString(), {}};
        listings.last().keys << key;
    }
    for (QQuickItem* child : item->childItems())
        collect(child, group, last, listings);
}

} // namespace numberyard
