package pogreferee;

import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;

/** JSON as maps, lists, strings, numbers and booleans. Neither Java nor VASSAL has a reader. */
final class Json {
  private final String text;
  private int at;

  private Json(String text) {
    this.text = text;
  }

  /** An object from its keys and values in turn, less those that are null. */
  static Map<String, Object> object(Object... pairs) {
    Map<String, Object> object = new LinkedHashMap<>();
    for (int i = 0; i < pairs.length; i += 2) {
      if (pairs[i + 1] != null) {
        object.put((String) pairs[i], pairs[i + 1]);
      }
    }
    return object;
  }

  /** The member of an object; null if either is missing. */
  static Object get(Object object, String key) {
    return object instanceof Map ? ((Map<?, ?>) object).get(key) : null;
  }

  static String string(Object object, String key) {
    Object value = get(object, key);
    return value instanceof String ? (String) value : "";
  }

  static List<?> list(Object object, String key) {
    Object value = get(object, key);
    return value instanceof List ? (List<?>) value : List.of();
  }

  static boolean is(Object object, String key) {
    return Boolean.TRUE.equals(get(object, key));
  }

  static String write(Object value) {
    StringBuilder out = new StringBuilder();
    write(value, out);
    return out.toString();
  }

  private static void write(Object value, StringBuilder out) {
    String comma = "";
    if (value instanceof Map) {
      out.append('{');
      for (Map.Entry<?, ?> entry : ((Map<?, ?>) value).entrySet()) {
        write(entry.getKey(), out.append(comma));
        write(entry.getValue(), out.append(':'));
        comma = ",";
      }
      out.append('}');
    } else if (value instanceof List) {
      out.append('[');
      for (Object member : (List<?>) value) {
        write(member, out.append(comma));
        comma = ",";
      }
      out.append(']');
    } else if (value instanceof String) {
      out.append('"');
      for (char letter : ((String) value).toCharArray()) {
        if (letter < ' ') {
          out.append(String.format("\\u%04x", (int) letter));
        } else {
          out.append(letter == '"' || letter == '\\' ? "\\" : "").append(letter);
        }
      }
      out.append('"');
    } else {
      out.append(value);
    }
  }

  /** Null if the text is not JSON. */
  static Object read(String text) {
    try {
      return new Json(text).value();
    } catch (IndexOutOfBoundsException | IllegalArgumentException | StackOverflowError notJson) {
      return null;
    }
  }

  private Object value() {
    if (takes("{")) {
      Map<String, Object> object = new LinkedHashMap<>();
      while (!takes("}")) {
        expect(object.isEmpty() ? "" : ",");
        String key = quoted();
        expect(":");
        object.put(key, value());
      }
      return object;
    }
    if (takes("[")) {
      List<Object> list = new ArrayList<>();
      while (!takes("]")) {
        expect(list.isEmpty() ? "" : ",");
        list.add(value());
      }
      return list;
    }
    if (text.charAt(at) == '"') {
      return quoted();
    }
    if (takes("null")) {
      return null;
    }
    return takes("true") ? Boolean.TRUE : takes("false") ? Boolean.FALSE : number();
  }

  private Object number() {
    int start = at;
    while (at < text.length() && "+-.0123456789eE".indexOf(text.charAt(at)) >= 0) {
      at++;
    }
    return Double.valueOf(text.substring(start, at));
  }

  private String quoted() {
    expect("\"");
    StringBuilder out = new StringBuilder();
    for (char letter = text.charAt(at++); letter != '"'; letter = text.charAt(at++)) {
      if (letter != '\\') {
        out.append(letter);
      } else if (text.charAt(at++) == 'u') {
        out.append((char) Integer.parseInt(text.substring(at, at + 4), 16));
        at += 4;
      } else {
        out.append("\"\\/\b\f\n\r\t".charAt("\"\\/bfnrt".indexOf(text.charAt(at - 1))));
      }
    }
    return out.toString();
  }

  private boolean takes(String word) {
    while (Character.isWhitespace(text.charAt(at))) {
      at++;
    }
    boolean found = text.startsWith(word, at);
    at += found ? word.length() : 0;
    return found;
  }

  private void expect(String word) {
    if (!takes(word)) {
      throw new IllegalArgumentException(word);
    }
  }
}
