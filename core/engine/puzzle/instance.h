// A puzzle whose settings have been read, once, into typed values.
#pragma once

#include "core/engine/puzzle/settings.h"

#include <memory>

namespace rs {

struct Algorithm;
struct TomlNode;

/// The puzzle in words, for given settings.
struct Description {
    Text title;
    Text task;
    std::vector<Text> story;
    /// Tells the user what they can do on the scene, if anything.
    Text invitation;
    /// A warning that the run may well not finish, and why, if that is known beforehand.
    Text caution;
    /// Paragraphs on how it is solved. They follow the story, except on a worksheet.
    std::vector<Text> theory;
    /// What a worksheet asks, if the task is only a rule.
    Text question;

    [[nodiscard]] std::vector<Text> paragraphs() const
    {
        std::vector<Text> all = story;
        all.insert(all.end(), theory.begin(), theory.end());
        return all;
    }
};

/// An instance is immutable, so threads can share it. Its constructor throws an `Error` if the
/// settings are valid separately but not together. The constructor and all the functions here must
/// be quick.
class Instance : public std::enable_shared_from_this<Instance> {
public:
    virtual ~Instance() = default;

    [[nodiscard]] virtual Description describe() const = 0;

    /// Throws an `Error` if the method doesn't work for this instance.
    virtual void checkMethod(const Algorithm& /*method*/) const {}
    /// Throws an `Error` if the run is sure to hit a limit before it finishes. Such a run can still
    /// be watched up to the limit.
    virtual void checkLimits(const Algorithm& /*method*/) const {}

    /// Whether the first release, which reads only format 1, can run it with this method.
    [[nodiscard]] virtual bool fitsFormatOne(const Algorithm& /*method*/) const { return true; }
    /// The key of a setting that switches an announcement on and off, for Compare. May be empty.
    [[nodiscard]] virtual std::string switchKey() const { return {}; }

    /// The id of the method that the window starts with. Empty means the puzzle's first.
    [[nodiscard]] virtual std::string usualMethod() const { return {}; }
    /// The id of the quickest exact method that shows its steps. Empty means the puzzle's first.
    [[nodiscard]] virtual std::string quickestMethod() const { return {}; }
    /// The id of a tuned method that is quicker still, or empty.
    [[nodiscard]] virtual std::string tunedMethod() const { return {}; }
};

/// An instance whose typed values are one `Problem`, such as a game's rules.
template <class Problem>
class InstanceOf : public Instance {
public:
    explicit InstanceOf(const Settings& settings)
        : m_problem(std::make_shared<const Problem>(settings))
    {
    }
    explicit InstanceOf(std::shared_ptr<const Problem> problem) : m_problem(std::move(problem)) {}

    [[nodiscard]] const Problem& problem() const { return *m_problem; }
    [[nodiscard]] const std::shared_ptr<const Problem>& sharedProblem() const { return m_problem; }

private:
    std::shared_ptr<const Problem> m_problem;
};

/// Throws `std::bad_cast` if the instance is of another puzzle.
template <class Problem>
[[nodiscard]] const std::shared_ptr<const Problem>& problemOf(const Instance& instance)
{
    return dynamic_cast<const InstanceOf<Problem>&>(instance).sharedProblem();
}

/// `Puzzle::read` for an instance that is made from the settings, and perhaps the file.
template <class PuzzleInstance>
[[nodiscard]] std::shared_ptr<const Instance> readInstance(const Settings& settings,
                                                           const TomlNode& file)
{
    if constexpr (std::constructible_from<PuzzleInstance, const Settings&>)
        return std::make_shared<const PuzzleInstance>(settings);
    else
        return std::make_shared<const PuzzleInstance>(settings, file);
}

} // namespace rs
