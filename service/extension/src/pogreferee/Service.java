package pogreferee;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.BufferedReader;
import java.io.IOException;
import java.io.InputStream;
import java.io.InputStreamReader;
import java.io.OutputStream;
import java.net.ConnectException;
import java.net.HttpURLConnection;
import java.net.Proxy;
import java.net.URI;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.ExecutionException;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.TimeoutException;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** The referee's service, on loopback: found or started, and then asked. Never used on the Swing thread. */
final class Service {
  private static final Double PROTOCOL = 1.0;
  private static final Pattern ANNOUNCED = Pattern.compile("http://127\\.0\\.0\\.1:(\\d{1,5})");
  private static final int BUSY = 429;
  private static final int GREETING_MS = 3_000;
  private static final int ANSWER_MS = 60_000;
  private static final int START_SECONDS = 60;
  private static final long RETRY_NANOS = TimeUnit.SECONDS.toNanos(20);

  /** It cannot be used now. The message is for the player. */
  static final class Down extends Exception {
    private static final long serialVersionUID = 1L;

    Down(String cause) {
      this(cause, "Install the referee into VASSAL again (pog vassal install).");
    }

    Down(String cause, String remedy) {
      super(cause + ", so play is not being checked. " + remedy);
    }
  }

  /** It answered, and would not do what was asked. The message is its own. */
  static final class Refused extends Exception {
    private static final long serialVersionUID = 1L;

    private final int status;

    Refused(String detail, int status) {
      super(detail);
      this.status = status;
    }
  }

  private final Setup setup;
  private volatile int port; // 0 until a service of our protocol has answered
  private volatile Object choices;
  private Process started;
  private Down failedStart;
  private long failedAt;

  Service(Setup setup) {
    this.setup = setup;
  }

  /** The scenarios and options; null until the service has answered. */
  Object choices() {
    return choices;
  }

  URI address(String path) {
    return address(port, path);
  }

  /** A service that has gone is looked for, or started, once more. */
  Object ask(String path, Object request) throws Down, Refused {
    byte[] body = Json.write(request).getBytes(UTF_8);
    for (int tries = 0; tries < 2; tries++) {
      connect();
      try {
        return call(port, path, body, ANSWER_MS);
      } catch (IOException gone) {
        port = 0;
      } catch (Refused refusal) {
        if (refusal.status == BUSY) { // which says nothing against the request, so it is kept and sent again
          throw new Down("The service is busy", "It will catch up at your next move, or at Check now.");
        }
        throw refusal;
      }
    }
    throw new Down("The service does not answer");
  }

  /** Nothing of the game goes to a port until it has answered as ours. If a stranger has the port, any other will do. */
  void connect() throws Down {
    if (port != 0) {
      return;
    }
    int free = 0;
    try {
      greet(setup.port, GREETING_MS);
      return;
    } catch (ConnectException nobody) {
      free = setup.port;
    } catch (IOException | Refused stranger) {
      // It is another program, or a release that this extension cannot talk to.
    }
    if (failedStart == null || System.nanoTime() - failedAt > RETRY_NANOS) {
      failedStart = startAndGreet(free);
      failedAt = System.nanoTime();
    }
    if (failedStart != null) {
      throw failedStart;
    }
  }

  private Down startAndGreet(int wanted) {
    String cause = "The service cannot be started";
    try {
      int given = start(wanted);
      greet(given == 0 && wanted != 0 ? start(0) : given, ANSWER_MS); // Windows may keep a port that nobody listens on
      return null;
    } catch (Refused otherRelease) {
      cause = "The service is too old or too new for this extension";
    } catch (IOException | ExecutionException | TimeoutException failed) {
      // The cause stands.
    } catch (InterruptedException closing) {
      Thread.currentThread().interrupt();
    }
    stop();
    if (System.getenv("FLATPAK_ID") != null) { // its sandbox hides the computer's own Python, but shares the network
      String remedy = "Run pog serve --port " + setup.port + " in a terminal, and choose Check now.";
      return new Down("VASSAL's Flatpak cannot start the service", remedy);
    }
    return new Down(cause);
  }

  private void greet(int at, int patienceMs) throws IOException, Refused {
    if (at == 0) {
      throw new IOException("It ended without an address.");
    }
    Object reply = call(at, "/v1/vassal/choices", null, patienceMs);
    if (!PROTOCOL.equals(Json.get(reply, "protocol"))) {
      throw new Refused("It speaks another protocol.", HttpURLConnection.HTTP_OK);
    }
    choices = reply;
    port = at;
  }

  /** Returns its port, or 0 if it ends at once. It runs until its input closes, as that does however VASSAL ends. */
  private int start(int wanted) throws IOException, InterruptedException, ExecutionException, TimeoutException {
    stop();
    List<String> command = new ArrayList<>(setup.command);
    command.addAll(List.of("--host", "127.0.0.1", "--port", Integer.toString(wanted), "--quiet", "--until-stdin-closes"));
    ProcessBuilder builder = new ProcessBuilder(command).redirectErrorStream(true);
    // If VASSAL descends from another run of pog-referee.exe, the new one would take itself for a worker of that run.
    builder.environment().put("PYINSTALLER_RESET_ENVIRONMENT", "1");
    Process process = builder.start();
    started = process;
    CompletableFuture<Integer> announced = new CompletableFuture<>();
    Thread reader = new Thread(() -> drain(process, announced), "Referee service output");
    reader.setDaemon(true);
    reader.start();
    return announced.get(START_SECONDS, TimeUnit.SECONDS);
  }

  private static void drain(Process process, CompletableFuture<Integer> announced) {
    try (BufferedReader output = new BufferedReader(new InputStreamReader(process.getInputStream(), UTF_8))) {
      for (String line = output.readLine(); line != null; line = output.readLine()) {
        Matcher address = ANNOUNCED.matcher(line);
        if (address.find()) {
          announced.complete(Integer.valueOf(address.group(1)));
        }
      }
    } catch (IOException ended) {
      // As if it had said no more.
    }
    announced.complete(0);
  }

  private void stop() {
    try {
      if (started != null) {
        started.getOutputStream().close();
      }
    } catch (IOException ended) {
      // It has stopped already.
    }
    started = null;
  }

  private static URI address(int at, String path) {
    return URI.create("http://127.0.0.1:" + at + path);
  }

  private static Object call(int at, String path, byte[] body, int patienceMs) throws IOException, Refused {
    HttpURLConnection http = (HttpURLConnection) address(at, path).toURL().openConnection(Proxy.NO_PROXY);
    http.setInstanceFollowRedirects(false);
    http.setConnectTimeout(GREETING_MS);
    http.setReadTimeout(patienceMs);
    if (body != null) {
      http.setRequestProperty("Content-Type", "application/json");
      http.setDoOutput(true);
      try (OutputStream out = http.getOutputStream()) {
        out.write(body);
      }
    }
    int status = http.getResponseCode();
    try (InputStream in = status < 400 ? http.getInputStream() : http.getErrorStream()) {
      Object reply = in == null ? null : Json.read(new String(in.readAllBytes(), UTF_8));
      if (status != 200 || reply == null) {
        throw new Refused(Json.string(reply, "detail"), status);
      }
      return reply;
    }
  }
}
