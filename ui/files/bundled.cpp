#include "ui/files/bundled.h"

#include "ui/files/text_file.h"

#include <QDir>

/// The linker drops a static library's resources unless they are initialised explicitly, which must
/// be done outside any namespace.
static void linkResources()
{
    Q_INIT_RESOURCE(bundled);
    Q_INIT_RESOURCE(programs);
}

namespace rs::ui {

const std::vector<GalleryGroup>& galleryGroups()
{
    static const std::vector<GalleryGroup> groups{
        {Text::tr("Knowledge: who knows what"),
         {"cheryl", "cheryl-rival", "sum-and-product", "sixteen-cards", "three-ages",
          "three-logicians", "blind-wise-man", "consecutive-numbers", "my-number-is-50",
          "knights-and-knaves"}},
        {Text::tr("Knowledge: crowds and secrets"),
         {"islanders", "prisoners-in-a-line", "dining-cryptographers", "russian-cards"}},
        {Text::tr("Search: river crossings"),
         {"wolf-goat-cabbage", "missionaries", "missionaries-four", "jealous-couples",
          "bridge-and-torch", "couples-island"}},
        {Text::tr("Search: states and heuristics"), {"jugs", "hanoi", "eight-puzzle", "road-map"}},
        {Text::tr("Backtracking"), {"knights-tour", "map-colouring"}},
        {Text::tr("Games: N, P and Grundy values"),
         {"wythoff", "kayles", "chomp", "fibonacci-nim"}},
        {Text::tr("Games: minimax and alpha-beta"),
         {"game-tree", "noughts-and-crosses", "domineering"}}};
    return groups;
}

const std::vector<std::string>& galleryIds()
{
    static const std::vector<std::string> ids = [] {
        std::vector<std::string> all;
        for (const GalleryGroup& group : galleryGroups())
            all.insert(all.end(), group.ids.begin(), group.ids.end());
        return all;
    }();
    return ids;
}

Gallery bundledGallery(const Language& language)
{
    return {galleryIds(), [&language](const std::string& id) { return bundledText(id, language); }};
}

const std::vector<std::string>& courseIds()
{
    static const std::vector<std::string> ids{
        "course-backtracking",     "course-search", "course-heuristics", "course-knowledge",
        "course-common-knowledge", "course-games",  "course-minimax",    "course-debugging"};
    return ids;
}

std::string manualPage(const QString& name)
{
    return bundledSource("manual/" + name.toStdString());
}

const std::vector<StarterFile>& starters()
{
    static const std::vector<StarterFile> all{
        {"knowledge", Text::tr("A puzzle of &knowledge, from ranges")},
        {"knowledge-list", Text::tr("A puzzle of knowledge, from a &list")},
        {"crossing", Text::tr("A &crossing")},
        {"search", Text::tr("A &search puzzle")},
        {"game", Text::tr("A two-player &game")}};
    return all;
}

std::vector<std::string> bundledIds()
{
    std::vector<std::string> ids = galleryIds();
    for (const StarterFile& starter : starters())
        ids.push_back(starter.id);
    ids.insert(ids.end(), courseIds().begin(), courseIds().end());
    return ids;
}

std::string bundledSource(const std::string& path)
{
    linkResources();
    return readTextFile(QString::fromStdString(":/" + path));
}

std::string pageTemplate()
{
    return bundledSource("page.html");
}

std::string bundledText(const std::string& id, const Language& language)
{
    return bundledSource("riddles/" + language.id + "/" + id + ".riddle");
}

} // namespace rs::ui
