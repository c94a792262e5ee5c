#include "core/puzzles/knowledge/written/inquiry.h"

#include "core/input/characters.h"
#include "core/puzzles/knowledge/written/cautions.h"
#include "core/puzzles/knowledge/written/claim_words.h"
#include "core/puzzles/knowledge/written/wording.h"

#include <algorithm>
#include <charconv>

namespace rs::knowledge::written {
namespace {

std::optional<World> supposedWorld(Conversation& conversation,
                                   const std::vector<std::string>& named)
{
    const Model& model = conversation.model();
    if (named.size() != model.cellCount())
        return std::nullopt;
    Values values;
    for (const std::string& name : named) {
        const std::size_t cell = values.size();
        Scalar& value = values.emplace_back(failedValue);
        std::from_chars(name.data(), name.data() + name.size(), value);
        for (const Scalar listed : model.variableOf(cell).listed)
            value = model.spell(cell, listed) == name ? listed : value;
    }
    return conversation.worlds().find(values);
}

} // namespace

std::vector<std::string> supposition(const Model& model, const Values& values)
{
    std::vector<std::string> names(values.size());
    for (std::size_t cell = 0; cell < values.size(); ++cell)
        names[cell] = model.spell(cell, values[cell]);
    return names;
}

const Inquirer::TriedClaim& Inquirer::tryClaim(const std::string& typed, int stage,
                                               std::optional<World> start)
{
    if (m_tried && m_tried->typed == typed && m_tried->stage == stage && m_tried->start == start)
        return *m_tried;
    Worlds& worlds = m_conversation.worlds();
    const Model& model = m_conversation.model();
    auto tried =
        std::make_unique<TriedClaim>(TriedClaim{typed, stage, start, readClaim(model, {typed})});
    const Term& claim = tried->claim.root;
    m_conversation.activity = Text::tr("Trying the claim");
    const auto evaluation = worlds.evaluate(tried->claim, stage);
    tried->holding = evaluation->whereTrue(claim, stage, worlds.at(stage));
    tried->chain = shortestDoubts(worlds, tried->claim, *evaluation, stage, start);

    const BigCount count = worlds.count(tried->holding);
    const BigCount all = m_conversation.record.leftAfter(stage);
    if (all > maxWorlds && (worlds.at(stage) - tried->holding).isEmpty())
        tried->verdict = Text::tr("True in every world.");
    else if (all > maxWorlds && count == 0)
        tried->verdict = Text::tr("True in no world.");
    else if (all > maxWorlds)
        tried->verdict = Text::tr("True in %1, but not in all.").with(worldCount(count));
    else
        tried->verdict = Text::tr("True in %1 of %2.").with(count.text(), worldCount(all));
    if (start) {
        tried->verdict = tried->verdict.then((worlds.contains(tried->holding, *start)
                                                  ? Text::tr("It holds in %1.")
                                                  : Text::tr("It fails in %1."))
                                                 .with(worldName(model, worlds.valuesOf(*start))));
    }
    tried->verdict = tried->verdict.then(cautionAbout(model, tried->claim));

    // The user can also pick out a world that has been struck out, by giving its values.
    if (!claim.involvesKnowledge()) {
        const Set named =
            count == 0 ? evaluation->whereTrue(claim, 0, worlds.at(0)) : tried->holding;
        if (worlds.count(named) == 1)
            tried->named = worlds.firstOf(named);
    }
    m_tried = std::move(tried);
    return *m_tried;
}

/// Link 0 stands for the whole chain.
Text Inquirer::narrateLink(const TriedClaim& tried, std::size_t link)
{
    const Model& model = m_conversation.model();
    const std::vector<Doubt>& links = tried.chain.links;
    const auto nameOf = [&](std::size_t index) {
        return worldName(model, m_conversation.worlds().valuesOf(links[index].world));
    };
    const ClaimWords words(model, tried.claim);
    const Term& broken = *tried.chain.broken;
    const Text ending =
        broken.op == Op::Knows
            ? Text::tr("There, the answer about %1 is different.").with(words.question(broken))
            : Text::tr("There, %1")
                  .with(
                      Text::tr("%1.", "a clause as a sentence").with(words.clause(broken, false)));
    if (link == 0) {
        return Text::tr("A chain of %1 doubts leads from %2 to %3.",
                        "%1 doubt leads from %2 to %3.", links.size() - 1)
            .with(nameOf(0), nameOf(links.size() - 1))
            .then(ending);
    }
    const Doubt& doubt = links[link];
    const Text who = doubt.people.size() == 1 ? informedPerson(m_conversation, doubt.people.front(),
                                                               links[link - 1].world, tried.stage)
                                              : peopleNames(model, doubt.people);
    return Text::tr("Doubt %1 of %2. Suppose that %3 is real.")
        .with(link, links.size() - 1, nameOf(link - 1))
        .then(Text::tr("%1 must allow %2.").with(who, nameOf(link)))
        .then(link + 1 == links.size() ? ending : Text());
}

Text Inquirer::explainFate(const EliminationStep& position, World world, PictureFocus& focus)
{
    const Model& model = m_conversation.model();
    Worlds& worlds = m_conversation.worlds();
    const Text name = worldName(model, worlds.valuesOf(world));
    focus.statement = std::min(position.announcement, worlds.strikeTimeOf(world).statement());
    if (focus.statement > 0) {
        focus.verdict = m_conversation.verdictOn(world, focus.statement);
        return (focus.verdict->isRuledOut ? Text::tr("%1 goes at statement %2.")
                                          : Text::tr("%1 stays at statement %2."))
            .with(name, focus.statement)
            .then(focus.verdict->why.reason);
    }
    focus.verdict = WorldVerdict{world};
    Text words = Text::tr("%1 is possible at the start.").with(name);
    for (int person = 0; person < std::min<int>(3, static_cast<int>(model.people.size()));
         ++person) {
        words = words.then(
            Text::tr("%1 allows %2.")
                .with(informedPerson(m_conversation, person, world, 0),
                      worldCount(worlds.count(worlds.alike({person}, worlds.only(world), 0)))));
    }
    return words;
}

void Inquirer::think(const std::vector<std::string>& thinkers, int stage, PictureFocus& focus)
{
    Worlds& worlds = m_conversation.worlds();
    const std::vector<std::string>& people = m_conversation.model().people;
    std::vector<int> chain;
    for (const std::string& name : thinkers) {
        if (const auto found = std::ranges::find(people, name); found != people.end())
            chain.push_back(static_cast<int>(found - people.begin()));
    }
    if (chain.empty() || worlds.at(stage).isEmpty())
        return;
    if (!focus.supposed)
        focus.supposed = worlds.firstOf(worlds.at(stage));
    Set allowed = worlds.only(*focus.supposed);
    for (const int person : chain) {
        allowed = worlds.alike({person}, allowed, stage);
        Thought& thought = focus.thoughts.emplace_back(Thought{person});
        if (focus.thoughts.size() + thoughtsShown > chain.size())
            thought = {person, worlds.count(allowed), worlds.agreedValues(allowed),
                       endsOf(m_conversation.ladderOf(allowed))};
    }
    focus.imagined = allowed;
}

void Inquirer::answer(const EliminationStep& position, const Inquiry& inquiry, Snapshot& snapshot)
{
    Worlds& worlds = m_conversation.worlds();
    const int stage = position.stage();
    InquiryResult& result = snapshot.inquiryResult;
    PictureFocus focus{.inquiry = inquiry};
    if (position.turn > 0) {
        focus.statement = position.announcement;
        focus.verdict = *std::ranges::find(m_conversation.verdictsOn(focus.statement),
                                           position.world, &WorldVerdict::world);
    }
    for (const auto world :
         {m_conversation.actual(), supposedWorld(m_conversation, inquiry.supposed)}) {
        if (world && worlds.contains(worlds.at(stage), *world))
            focus.supposed = world;
    }

    std::optional<World> subject;
    try {
        if (!plainForm(inquiry.claim).empty()) {
            const TriedClaim& tried = tryClaim(inquiry.claim, stage, focus.supposed);
            result.verdict =
                stage < position.announcement
                    ? Text::tr("Before statement %1: %2").with(stage + 1, tried.verdict)
                    : tried.verdict;
            focus.lit = tried.holding;
            subject = tried.named;
            focus.chain = tried.chain.links;
            focus.link = std::cmp_less(inquiry.link, focus.chain.size()) ? inquiry.link : 0;
            if (!focus.chain.empty())
                focus.chainSummary = narrateLink(tried, 0);
            if (focus.link > 0)
                result.explanation = narrateLink(tried, focus.link);
        }
    } catch (const Error& error) {
        result = {error.text(), true};
    }
    if (inquiry.subject && worlds.isWorld(static_cast<World>(*inquiry.subject)))
        subject = *inquiry.subject;
    if (subject)
        result.explanation = explainFate(position, *subject, focus);
    think(inquiry.thinkers, stage, focus);
    snapshot.picture = pictureAt(m_conversation, position, focus);
}

} // namespace rs::knowledge::written
