package pogreferee;

import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import org.w3c.dom.Element;
import org.w3c.dom.NodeList;

/** What `pog vassal install` wrote into the extension. It is all that the Java knows of the module. */
final class Setup {
  final int port;
  final String map;
  final Path folder;
  final List<String> command;
  final List<String> openMaps;
  final List<String> openDecks;

  Setup(Element element) {
    port = Integer.parseInt(element.getAttribute("port"));
    map = element.getAttribute("map");
    folder = Path.of(element.getAttribute("folder"));
    command = values(element, "command");
    openMaps = values(element, "openMap");
    openDecks = values(element, "openDeck");
  }

  private static List<String> values(Element element, String tag) {
    List<String> values = new ArrayList<>();
    NodeList children = element.getElementsByTagName(tag);
    for (int i = 0; i < children.getLength(); i++) {
      values.add(((Element) children.item(i)).getAttribute("value"));
    }
    return values;
  }
}
