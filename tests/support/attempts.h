// Plays a puzzle by hand with no window.
#pragma once

#include "core/engine/notebook.h"
#include "tests/support/jobs.h"

namespace rs::test {

class Desk {
public:
    explicit Desk(const std::string& line, Settings options = {}, std::uint64_t seed = 1)
        : job(jobOf(line)),
          notebook(job.puzzle->playing.start(job.settings, seed), withDefaults(std::move(options)))
    {
    }

    /// Once everything that happens by itself has happened.
    Situation settled()
    {
        for (notebook.current().think({}); notebook.current().situation().next;
             notebook.current().think({}))
            notebook.unfold();
        return notebook.current().situation();
    }

    Situation act(const Action& action)
    {
        settled();
        notebook.act(action);
        return settled();
    }

    Situation press(const std::string& label)
    {
        for (const Offer& offer : settled().offers) {
            if (offer.label.render() == label)
                return act(offer.action);
        }
        throw std::runtime_error("no offer says " + label);
    }

    Situation hint()
    {
        notebook.current().wantsHint = true;
        return settled();
    }

    Job job;
    Notebook notebook;

private:
    [[nodiscard]] Settings withDefaults(Settings options) const
    {
        for (const Setting& option : job.puzzle->playing.options)
            options.emplace(option.key, option.initial);
        return options;
    }
};

template <class Kind>
Kind pictureIn(const Situation& situation)
{
    return dynamic_cast<const Kind&>(*situation.snapshot.picture);
}

} // namespace rs::test
