#include "core/engine/timeline.h"

#include <algorithm>
#include <utility>

namespace rs {

Timeline::Timeline(std::unique_ptr<Stepper> start, EventSet keyMoments, std::size_t budget)
    : m_frontier(std::move(start)), m_cursor(m_frontier->clone()), m_keyMoments(keyMoments),
      m_budget(budget)
{
    addCheckpoint();
}

void Timeline::extend()
{
    const Filter keyMoment{m_keyMoments};
    const Step nextCheckpoint = m_checkpoints.size() * m_interval;
    const Step end = std::min(nextCheckpoint, known() + m_frontier->stride());
    while (known() < end && !complete()) {
        m_checkpoints.back().digest.add(m_frontier->run(end - known(), keyMoment));
        if (!keyMoment.matches(m_frontier->event()))
            continue;
        m_keyCount += m_frontier->moments();
        if (!complete())
            noteKeyMoment();
    }
    if (known() == nextCheckpoint)
        addCheckpoint();
}

void Timeline::addCheckpoint()
{
    m_checkpoints.push_back({m_frontier->clone(), {}, reading()});
    m_bytes += sizeof(Checkpoint) + m_frontier->bytes();
    if (m_bytes > m_budget && m_checkpoints.size() > 2)
        dropEverySecondCheckpoint();
}

void Timeline::dropEverySecondCheckpoint()
{
    std::vector<Checkpoint> kept;
    for (std::size_t i = 0; i < m_checkpoints.size(); ++i) {
        Checkpoint& checkpoint = m_checkpoints[i];
        if (i % 2 == 0) {
            kept.push_back(std::move(checkpoint));
        } else {
            kept.back().digest.add(checkpoint.digest);
            m_bytes -= sizeof(Checkpoint) + checkpoint.stepper->bytes();
        }
    }
    m_checkpoints = std::move(kept);
    m_interval *= 2;
}

void Timeline::noteKeyMoment()
{
    if (auto& first = m_firsts.at(m_frontier->event().kind); !first)
        first = known();

    if (m_marks.empty() || m_marks.back() / m_markBucket != known() / m_markBucket) {
        m_marks.push_back(known());
        m_readings.push_back(reading());
    }
    while (m_marks.size() > maxMarks)
        thinMarks();

    if (m_findCount == maxFinds)
        return;
    for (Find& find : m_frontier->finds()) {
        if (m_findCount < maxFinds) {
            find.step = known();
            m_finds.push_back(std::move(find));
            ++m_findCount;
        }
    }
}

void Timeline::thinMarks()
{
    m_markBucket *= 2;
    std::size_t kept = 1;
    for (std::size_t i = 1; i < m_marks.size(); ++i) {
        if (m_marks[i] / m_markBucket != m_marks[kept - 1] / m_markBucket) {
            m_marks[kept] = m_marks[i];
            m_readings[kept++] = m_readings[i];
        }
    }
    m_marks.resize(kept);
    m_readings.resize(kept);
}

std::optional<Step> Timeline::locate(Gauge gauge, std::uint64_t amount)
{
    if (amount == 0)
        return 0;
    // The step to find is the first at which the gauge reads this much, or the one before that.
    const std::uint64_t wanted = gauge == Gauge::Work ? amount + 1 : amount;
    if (reading().on(gauge) < wanted)
        return complete() ? std::optional(known()) : std::nullopt;

    const Checkpoint& before = *std::prev(std::ranges::partition_point(
        m_checkpoints, [&](const Checkpoint& each) { return each.reading.on(gauge) < wanted; }));
    m_cursor = before.stepper->clone();
    if (gauge == Gauge::Work) {
        while (m_cursor->work() < wanted)
            m_cursor->run(1);
        return m_cursor->position() - 1;
    }
    for (std::uint64_t count = before.reading.keyMoments; count < wanted;
         count += m_cursor->moments())
        m_cursor->run(lastStep, {m_keyMoments});
    return m_cursor->position();
}

std::vector<Find> Timeline::takeFinds()
{
    return std::exchange(m_finds, {});
}

const Stepper& Timeline::at(Step step)
{
    step = std::min(step, known());
    const Stepper& nearest =
        step == known() ? *m_frontier : *m_checkpoints[step / m_interval].stepper;
    if (m_cursor->position() > step || m_cursor->position() < nearest.position())
        m_cursor = nearest.clone();
    m_cursor->run(step - m_cursor->position());
    return *m_cursor;
}

Arrival Timeline::travel(Move& move)
{
    move.from = std::min(move.from, known());
    if (move.to == move.from)
        return Arrival::Arrived;
    return move.to > move.from ? travelForwards(move) : travelBackwards(move);
}

Arrival Timeline::travelForwards(Move& move)
{
    if (move.from == known())
        extend();
    const Filter wanted{move.counted.kinds | move.breakpoints, move.counted.depth};
    const Step end = std::min(move.to, known());
    const auto nextCheckpoint = [&] { return (move.from / m_interval + 1) * m_interval; };

    while (move.from < end && !m_checkpoints[move.from / m_interval].digest.holds(wanted))
        move.from = std::min(end, nextCheckpoint());

    const Step sliceEnd = std::min({end, nextCheckpoint(), move.from + m_frontier->stride()});
    if (move.from < sliceEnd)
        at(move.from);
    while (move.from < sliceEnd) {
        m_cursor->run(sliceEnd - move.from, wanted);
        move.from = m_cursor->position();
        if (Filter{move.breakpoints}.matches(m_cursor->event()))
            return Arrival::AtBreakpoint;
        if (move.counted.matches(m_cursor->event()) && --move.count == 0)
            return Arrival::Arrived;
    }
    const bool atEnd = complete() && move.from == known();
    return atEnd || move.from == move.to ? Arrival::Arrived : Arrival::Underway;
}

/// Breakpoints only stop a run that is going forwards.
Arrival Timeline::travelBackwards(Move& move)
{
    // The steps to search are those strictly between `to` and `from`, latest stretch first.
    while (move.from > move.to + 1) {
        const Step last = move.from - 1;
        const std::size_t index = (last - 1) / m_interval;
        const Step before = std::max(index * m_interval, move.to);
        move.from = before + 1;
        if (!m_checkpoints[index].digest.holds(move.counted))
            continue;

        std::vector<Step> matches;
        at(before);
        while (m_cursor->position() < last) {
            m_cursor->run(last - m_cursor->position(), move.counted);
            if (move.counted.matches(m_cursor->event()))
                matches.push_back(m_cursor->position());
        }
        if (matches.size() < move.count) {
            move.count -= matches.size();
            return Arrival::Underway;
        }
        move.from = matches[matches.size() - move.count];
        return Arrival::Arrived;
    }
    move.from = move.to;
    return Arrival::Arrived;
}

} // namespace rs
