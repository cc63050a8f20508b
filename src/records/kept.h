#pragma once

#include "records/subject_records.h"
#include "records/versioned.h"

#include <ranges>

namespace numberyard {

// A struct that lives in a subject's records, under its `formatVersion`. It starts from its defaults if
// nothing is there. Progress that has an `absorb(const Value& earlier)` takes in what other devices wrote.
template <snapshot::Struct Value>
class Kept {
public:
    Kept(SubjectRecords& records, DocumentKey key) : m_records(records), m_key(std::move(key)) {
        if (m_key.shelf == Shelf::Progress)
            takeInHeads();
        else
            m_value = valueIn<Value>(records.read(m_key)).value_or(Value{});
    }

    const Value& operator*() const { return m_value; }
    const Value* operator->() const { return &m_value; }

    void set(Value value) {
        m_value = std::move(value);
        if (m_key.shelf == Shelf::Progress)
            m_taken = QStringList{m_records.putProgress(m_key.topic, documentOf(m_value), m_taken)};
        else
            m_records.put(m_key, documentOf(m_value));
    }

private:
    void takeInHeads() {
        const QList<Head> heads = m_records.heads(m_key.topic);
        for (const Head& head : std::views::reverse(heads)) {
            const std::optional<Value> value = valueIn<Value>(head.document);
            // It is left as it is, for the version that can read it.
            if (!value) {
                m_records.noteUnreadable();
                continue;
            }
            if (m_taken.isEmpty())
                m_value = *value;
            else if constexpr (requires { m_value.absorb(m_value); })
                m_value.absorb(*value);
            m_taken << head.id;
        }
    }

    SubjectRecords& m_records;
    DocumentKey m_key;
    Value m_value = {};
    // The heads that the value has taken in, and so may replace.
    QStringList m_taken;
};

} // namespace numberyard
