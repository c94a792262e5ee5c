// The symbolic sets of worlds against the list, and the parts of the language that need them.
#include "core/engine/run/random.h"
#include "core/puzzles/knowledge/sets/automata.h"
#include "core/puzzles/knowledge/sets/diagrams.h"
#include "core/puzzles/knowledge/written/written.h"
#include "tests/support/jobs.h"
#include "tests/support/outcomes.h"

namespace rs::test {
namespace {

using knowledge::written::Storage;

/// Writes a random puzzle that may use every operation, and may fail in some of its worlds.
class RandomPuzzle {
public:
    explicit RandomPuzzle(std::uint64_t seed) : m_random(seed) {}

    std::string text()
    {
        std::string file =
            "format = 2\npuzzle = 'knowledge'\n" +
            pick({"", "", "ask = ['x']\n", "ask = ['v']\n", "where = 'x != v[1] + 1'\n"}) +
            "[define]\n'twice(p)' = 'p + p'\n'sure(p)' = 'knows(P[0], p)'\n[variables]\n" +
            pick({"x = '-1..1'\n", "x = [0, 2, 5]\n", "x = '0..3'\n"}) +
            pick({"'v[2]' = '0..1'\n", "'v[2]' = '0..2'\n", "'v[3]' = '0..1'\n"});
        file += "[actual]\nx = 0\nv = '[1, 0, 1][:" +
                std::string(file.ends_with("[3]' = '0..1'\n") ? "3" : "2") + "]'\n";
        file += "[sees]\n'P[2]' = [" +
                pick({"'v[i]'", "'v[1 - i]', 'x'", "'v[:i]'", "'x', 'v[:i] + v[i + 1:]'",
                      "'x + v[i]'"}) +
                "]\n";
        file += "Q = ['" + (m_random.below(2) == 0 ? number(1) : list(1)) + "']\n";
        m_hasKnowledge = true;
        for (int count = 1 + m_random.below(3); count > 0; --count)
            file += statement();
        return file;
    }

private:
    std::string pick(const std::vector<std::string>& choices)
    {
        return choices[m_random.below(static_cast<int>(choices.size()))];
    }

    /// Replaces N, L, T, W and G with a number, a list, a truth value, a person and a group.
    std::string filled(const std::vector<std::string>& patterns, int depth)
    {
        std::string result;
        for (const char letter : pick(patterns)) {
            if (letter == 'N')
                result += number(depth - 1);
            else if (letter == 'L')
                result += list(depth - 1);
            else if (letter == 'T')
                result += truth(depth - 1);
            else if (letter == 'W')
                result += pick({"P[0]", "P[1]", "Q"});
            else if (letter == 'G')
                result += pick({"P", "[Q, P[1]]", "[Q]", "P + [Q]"});
            else
                result += letter;
        }
        return result;
    }

    std::string number(int depth)
    {
        if (depth <= 0)
            return pick({"x", "x", "v[0]", "v[1]", "v[-1]", "1", "2"});
        return filled({"(N + N)",
                       "(N - N)",
                       "(N * N)",
                       "(N % 2)",
                       "(N / 2)",
                       "(N / (N + 1))",
                       "(N ^ N)",
                       "(-N)",
                       "abs(N)",
                       "min(N, N)",
                       "max(L)",
                       "sum(L)",
                       "len(L)",
                       "L.count(N)",
                       "L[N % 2]",
                       "twice(N)",
                       "(N if T else N)",
                       "T",
                       "(N ** 2)",
                       "(L + [1]).index(1)",
                       "N"},
                      depth);
    }

    std::string list(int depth)
    {
        if (depth <= 0)
            return pick({"v", "v", "[x, v[0]]", "[1, x]"});
        // A loop around a term about knowledge must be over a list of fixed length.
        const bool hadKnowledge = std::exchange(m_hasKnowledge, false);
        std::string result =
            filled({"[N, N]", "(L + L)", "sorted(L)", "reversed(L)", "L[N:]", "[e + N for e in L]",
                    "(L * 2)", "[e for e in L if e != N]", "replace(L, 0, N)", "swap(L, 0, N % 2)",
                    "range(N % 3)", "(L if T else L)", "[a - b for a, b in combinations(L, 2)]"},
                   depth);
        m_hasKnowledge = hadKnowledge;
        return result;
    }

    std::string truth(int depth)
    {
        if (m_hasKnowledge && depth > 0 && m_random.below(2) == 0) {
            return filled(
                {"knows(W, N)", "(not knows(W, N))", "(not knows(W, L))", "knows_that(W, T)",
                 "common(T)", "(not common(T, G))", "distributed(T, G)", "before(T)",
                 "initially(T)", "sure(N)", "(not any(knows(P[j], v[j]) for j in range(2)))",
                 "all(knows_that(p, T) for p in G)", "any(knows(W, e) for e in v if e != N)"},
                depth);
        }
        if (depth <= 0)
            return filled({"(N <= N)", "(N != N)", "(N == N)"}, depth);
        return filled({"(N < N <= N)", "(N >= N)", "(L == L)", "(L < L)", "(N in L)",
                       "(N not in L)", "(T or T)", "(T and T)", "(not T)", "implies(T, T)",
                       "any(L)", "distinct(L)", "all(e > 0 for e in L)"},
                      depth);
    }

    std::string statement()
    {
        return "[[says]]\n" +
               filled({"claim = 'T'\n", "claim = 'T'\nrepeat = 2\n", "who = 'W'\nclaim = 'T'\n",
                       "who = 'W'\nclaim = 'T'\nhonest = 'T'\n", "tells = 'T'\n",
                       "tells = '[T, T]'\nuntil = 'T'\n", "tells = 'N'\nto = 'G'\n",
                       "tells = '[N, T]'\nto = 'W'\n"},
                      2 + m_random.below(2));
    }

    Random m_random;
    bool m_hasKnowledge = false;
};

/// The report and, if wanted, every step's narration. Errors may name different worlds.
std::string outcomeWith(const Job& job, Storage storage, bool isNarrated)
{
    try {
        const auto stepper = knowledge::written::startConversation(*job.instance, {}, storage);
        std::string story;
        for (; !stepper->finished(); stepper->run(1))
            story += isNarrated ? stepper->narration().render() + "\n" : "";
        Json fields;
        stepper->report(fields);
        return story + fields.dump();
    } catch (const Error&) {
        return "error";
    }
}

Json solvedBody(const std::string& body)
{
    return solvedText("format = 2\npuzzle = 'knowledge'\n" + body);
}

TEST_CASE("Diagrams and automata agree with the list on random puzzles, and give its reasons",
          "[symbolic]")
{
    int errors = 0;
    int informative = 0;
    for (std::uint64_t seed = 0; seed < 3000; ++seed) {
        const std::string text = RandomPuzzle(seed).text();
        CAPTURE(text);
        const Job job = readJob(text);
        const bool isNarrated = seed % 4 == 0;
        const std::string expected = outcomeWith(job, Storage::List, isNarrated);
        REQUIRE(outcomeWith(job, Storage::Diagrams, isNarrated) == expected);
        if (seed % 12 == 1)
            REQUIRE(outcomeWith(job, Storage::Automata, false) == expected);
        errors += expected == "error" ? 1 : 0;
        informative += expected.find("goes.") != std::string::npos &&
                               expected.find("stays.") != std::string::npos
                           ? 1
                           : 0;
    }
    CHECK(errors > 50);
    CHECK(errors < 1000);
    CHECK(informative > 200);
}

/// A puzzle with a few thousand worlds, whose people see some of the variables in any order.
std::string puzzleOfPlainSights(Random& random)
{
    const auto variable = [&] { return "v" + std::to_string(random.below(7)); };
    const auto condition = [&] {
        std::string text = variable();
        for (const char* sign : {" + ", random.below(2) == 0 ? " != " : " >= "})
            text += sign + variable();
        return text;
    };
    std::string file = "format = 1\npuzzle = 'knowledge'\n";
    file += random.below(2) == 0 ? "where = '" + condition() + "'\n" : "";
    file += "[variables]\n";
    for (int i = 0; i < 7; ++i)
        file += "v" + std::to_string(i) + " = '1.." + std::to_string(2 + random.below(3)) + "'\n";
    file += "[sees]\n";
    for (const char* person : {"A = [", "B = ["}) {
        file += person;
        for (int count = random.below(12); count > 0; --count)
            file += "'" + variable() + "', ";
        file += "]\n";
    }
    const std::array speakers{"", "who = 'A'\n", "who = 'B'\n"};
    const std::array terms{"(", "not knows_that(A, ", "not knows(B, "};
    for (int count = 0; count < 3; ++count) {
        file.append("[[says]]\n").append(speakers[random.below(3)]);
        file.append("claim = '").append(terms[random.below(3)]);
        file += condition() + ")'\n";
    }
    return file;
}

TEST_CASE("Diagrams strike out the list's groups, so a saved step is the same moment", "[symbolic]")
{
    Random random(1);
    int grouped = 0;
    for (int round = 0; round < 200; ++round) {
        const std::string text =
            round == 0 ? muddyChildrenOneByOne(11) : puzzleOfPlainSights(random);
        CAPTURE(text);
        const Job job = readJob(text);
        const std::string expected = outcomeWith(job, Storage::List, true);
        REQUIRE(outcomeWith(job, Storage::Diagrams, true) == expected);
        grouped += expected.find("worlds go") != std::string::npos ? 1 : 0;
    }
    CHECK(grouped > 120);

    const Json remaining = solvedText(muddyChildrenOneByOne(24))["remaining"];
    CHECK(remaining[2] == (1 << 24) - 25);
    CHECK(remaining[23] == 25);
    CHECK(remaining[24] == 1);
}

TEST_CASE("Numbered variables are all worded alike in an answer", "[symbolic]")
{
    const auto stepper = readJob(muddyChildrenOneByOne(11)).start();
    stepper->run(lastStep);
    CHECK_THAT(stepper->answer().summary.render(),
               contains("m9\u00a0=\u00a01") && contains("m10\u00a0=\u00a01"));
}

TEST_CASE("A crowd's counts are exact, and strings where a reader of JSON would round them",
          "[symbolic]")
{
    const Json remaining = solved("islanders n=70 k=69")["remaining"];
    REQUIRE(remaining.size() == 71);
    CHECK(remaining[0] == "1180591620717411303424");
    CHECK(remaining[2] == "1180591620717411303353");
    CHECK(remaining[69] == 71);
    CHECK(remaining[70] == 1);
    CHECK(solved("islanders n=53 k=1")["remaining"].dump() ==
          R"(["9007199254740992",9007199254740991,1])");
    CHECK(solved("islanders n=70 announced=false")["answer_count"] == remaining[0]);
    CHECK(runOf("islanders n=100", 0)->counters().back().reading().render() ==
          "1.27\u00a0×\u00a010³⁰");
}

TEST_CASE("A private message changes what its listeners know, and rules nothing out", "[symbolic]")
{
    CHECK(solved("shown-card").dump() ==
          R"({"remaining":[6,6,2],"answers":[{"x":1,"y":2},{"x":1,"y":3}],"answer_count":2})");
    const auto left = [](const std::string& claim) {
        return solvedText(riddleNamed("shown-card") + "[[says]]\nclaim = '" + claim +
                          "'")["remaining"]
            .back();
    };
    CHECK(left("initially(knows(Cai, x))") == 0);
    CHECK(left("before(knows(Cai, x))") == 2);
    CHECK(left("before(common(x == 1, [Ann, Cai]))") == 2);
    CHECK(left("before(common(x == 1))") == 0);
    CHECK(left("distributed(y == 2, [Ann, Cai])") == 0);
    CHECK(left("distributed(y == 2, [Ann, Ben])") == 1);
}

TEST_CASE("An endless range gives no answer that comes from an end", "[symbolic]")
{
    CHECK(solved("my-number-is-50")["remaining"].dump() == "[null,null,null,null,1]");
    CHECK(
        solved("consecutive-numbers").dump() ==
        R"({"remaining":[null,null,null,2],"answers":[{"a":2,"b":3},{"a":3,"b":4}],"answer_count":2})");
    // No search that stops counting could find these.
    CHECK(solvedBody("where = '3 * x == 2 * y + 1 and x % 7 == 5 and 10**15 < y < 10**15 + 22'\n"
                     "[variables]\nx = '0..'\ny = '-5..'")["answers"]
              .dump() == R"([{"x":666666666666677,"y":1000000000000015}])");
    const Json odd = solvedBody("where = 'x % 2'\n[variables]\nx = '10..'");
    CHECK(odd["answer_count"].is_null());
    CHECK(odd["answers"][999]["x"] == 2009);

    // A product is beyond the automata, so the ranges are cut short, and the answer isn't certain.
    const Json cut = solvedBody(
        "where = 'y == x * x'\n[variables]\nx = '1..'\ny = '1..'\n[sees]\nA = []\n"
        "[[says]]\nclaim = 'x == 3 or knows_that(A, x < 50)'\n[[says]]\nclaim = 'x in [3, 45]'");
    CHECK(cut["exact"] == false);
    CHECK(cut["answers"].dump() == R"([{"x":3,"y":9}])");
}

TEST_CASE("An answer that depends on where a range ends is pointed out", "[symbolic]")
{
    std::string text = riddleNamed("consecutive-numbers");
    for (std::size_t at = 0; (at = text.find("= \"1..\"")) != std::string::npos;)
        text.insert(at + 6, "30");
    const Json found = solvedText(text);
    CHECK(found["answer_count"] == 4);
    CHECK_THAT(found["caution"].get<std::string>(),
               contains("ending at 30") && contains("\"1..\""));
    for (const char* line : {"knowledge", "three-ages", "sum-and-product"})
        CHECK_FALSE(solved(line).contains("caution"));
}

TEST_CASE("Mistakes with lists, people and the real world are explained", "[symbolic]")
{
    const std::string base = "[variables]\n'v[3]' = '0..1'\n[sees]\n'P[3]' = ['v[i]']\n";
    const std::string real = base + "[actual]\nv = [1, 0, 0]\n[[says]]\n";
    const std::vector<std::pair<std::string, std::string>> cases{
        {base + "[[says]]\ntells = 'v[0]'", "Add a table [actual]"},
        {base + "[actual]\nv = [1, 0]", "gives 2 values, but “v” takes 3"},
        {base + "[actual]\nv = [1, 0, 2]", "“v” is never 2"},
        {"where = 'v[0] == 0'\n" + real + "claim = 'true'", "is not one of the possible worlds"},
        {real + "claim = 'v[1]'\n[[says]]\ntells = 'v[2]'", "can’t be made in the real world, 100"},
        {real + "claim = 'knows(P[3], v)'", "outside the list"},
        {real + "claim = 'knows(P, v)'", "is a list of people, where one is needed"},
        {real + "claim = 'knows(P[v[0]], v)'", "must be the same in every world"},
        {real + "claim = 'common(true, [1])'", "should name people"},
        {real + "claim = 'true'\nhonest = 'true'", "“honest” needs “who”"},
        {real + "claim = 'true'\nuntil = 'true'\nrepeat = 2", "both “until” and “repeat”"},
        {"[variables]\n'v[0]' = '0..1'", "must be from 1 to 1,000"},
        {"[variables]\n'v[40]' = '0..1'\n[[says]]\nclaim = '1 / sum(v)'", "divides by zero"}};
    for (const auto& [body, message] : cases)
        CHECK_THAT(errorOf([&text = body] { return solvedBody(text); }), contains(message));
}

TEST_CASE("A diagram's garbage is collected, and its limit leaves it usable", "[symbolic]")
{
    knowledge::Diagrams sets(std::vector<std::uint64_t>(40, 2), {}, 4000);
    const auto exactly = [&](int ones, std::int64_t spread) {
        knowledge::LinearForm form{{}, -ones};
        for (int variable = 0; variable < 40; ++variable)
            form.terms.emplace_back(knowledge::unknownOf(variable),
                                    1 + spread * variable * variable);
        return sets.solutions(form, {});
    };
    const knowledge::Set pairs = exactly(2, 0);
    for (int round = 0; round < 200; ++round)
        REQUIRE(sets.count(exactly(20, 0) & sets.whereIs(round % 40, 1) &
                           sets.whereIs((round * 7 + 1) % 40, 0)) == 35'345'263'800);
    CHECK_THAT(errorOf([&] { return exactly(9000, 1); }), contains("more than 4,000 nodes"));
    CHECK(sets.count(pairs | exactly(1, 0)) == 820);

    knowledge::Automata automata(2, 100);
    CHECK_THAT(errorOf([&] { return automata.solutions({{{0, 1000}, {2, -999}}, 0}, {}); }),
               contains("more than 100 transitions"));
}

} // namespace
} // namespace rs::test
