import java.io.*;
import java.lang.reflect.*;
import java.util.*;

/** Runs a solution in Java or Kotlin on the cases on standard input, as the judge would. */
public final class SnakekitHarness extends ClassLoader {
    /** Which edit is chosen at each site. */
    public static final int[] CHOICES = new int[1 << 14];

    private static final PrintStream REPLIES = System.out;
    private static final PrintStream NOWHERE = new PrintStream(OutputStream.nullOutputStream());
    private static final Error OUT_OF_FUEL = new Error();
    private static final Map<String, byte[]> CLASSES = new HashMap<>();
    private static StringTokenizer words;
    private static int fuel, used;
    private static int[] sites = {};

    /** Counts the passes of loops, or tells of each if the fuel is -1. */
    public static void tick(int line) {
        if (fuel < 0) System.err.println("\n@snakekit-trace ".concat(Integer.toString(line)));
        else if (++used > fuel) throw OUT_OF_FUEL;
    }

    /** The arguments are the shape of a case, the class and the method. */
    public static void main(String[] entry) throws Exception {
        try {
            String run = System.getenv("SNAKEKIT_RUN");
            if (run == null) {
                runAll(entry[0], entry[1], entry[2]);
                System.exit(0);
            }
            start(run);
            runProgram(Class.forName(entry[1]));
        } catch (Throwable error) {
            explain(error);
            System.exit(1);
        }
    }

    /** Reads the head of a run, and tells whether it needs fresh classes. */
    private static boolean start(String run) {
        words = new StringTokenizer(run);
        fuel = number();
        used = 0;
        boolean isFresh = number() > 0;
        for (int site : sites) CHOICES[site] = 0;
        sites = new int[number()];
        for (int at = 0; at < sites.length; at++) CHOICES[sites[at] = number()] = number();
        return isFresh;
    }

    private static void runAll(String shape, String name, String methodName) throws Throwable {
        // A solution that reads its input must not get these lines.
        BufferedReader lines = new BufferedReader(new InputStreamReader(System.in));
        System.setIn(InputStream.nullInputStream());
        Class<?> owner = Class.forName(name, false, getSystemClassLoader());
        boolean isProgram = shape.equals("program");
        int colon = shape.indexOf(':');
        String made = colon < 0 ? null : shape.substring(0, colon), taken = shape.substring(colon + 1);
        Method method = isProgram ? null : method(owner, methodName, taken.length());
        SnakekitHarness loader = null;
        // A program may end with System.exit.
        if (isProgram) Runtime.getRuntime().addShutdownHook(new Thread() {
            @Override
            public void run() {
                System.out.flush();
            }
        });
        REPLIES.println("\n@snakekit-ready");
        for (String line; (line = lines.readLine()) != null; ) {
            StringBuilder answer = new StringBuilder();
            try {
                if (start(line) && (loader == null || loader.hasState())) {
                    loader = new SnakekitHarness();
                    owner = loader.loadClass(name);
                    if (!isProgram) method = method(owner, methodName, taken.length());
                }
                if (isProgram) type();
                else if (fuel > 0) System.setOut(NOWHERE);
                json(isProgram ? runProgram(owner) : solve(owner, method, made, taken), answer);
            } catch (Throwable error) {
                if (fuel <= 0) throw error;
                answer.setLength(0);
            }
            System.out.flush();
            REPLIES.print(new StringBuilder("\n@snakekit ").append(used).append(' ').append(answer).append('\n'));
            REPLIES.flush();
        }
    }

    /** Makes the rest of the run, which is text, the standard input. */
    private static void type() {
        byte[] text = new byte[words.countTokens()];
        for (int at = 0; at < text.length; at++) text[at] = (byte) number();
        System.setIn(new ByteArrayInputStream(text));
        System.setOut(new PrintStream(new BufferedOutputStream(new FileOutputStream(FileDescriptor.out))) {
            @Override
            public void close() {}
        });
    }

    /** Whether a run could leave something behind in the classes that it has loaded. */
    private boolean hasState() {
        for (String name : CLASSES.keySet().toArray(new String[0])) {
            Class<?> type = findLoadedClass(name);
            for (Field field : type == null ? new Field[0] : type.getDeclaredFields()) {
                if (Modifier.isStatic(field.getModifiers()) && !field.isSynthetic()) return true;
            }
        }
        return false;
    }

    /** Loads the solution's classes anew, so that their static fields start afresh. */
    @Override
    protected Class<?> loadClass(String name, boolean resolve) throws ClassNotFoundException {
        if (name.contains(".") || name.equals("SnakekitHarness")) return super.loadClass(name, resolve);
        if (findLoadedClass(name) != null) return findLoadedClass(name);
        try {
            if (!CLASSES.containsKey(name)) CLASSES.put(name, getResourceAsStream(name.concat(".class")).readAllBytes());
        } catch (IOException error) {
            throw new ClassNotFoundException(name);
        }
        return defineClass(name, CLASSES.get(name), 0, CLASSES.get(name).length);
    }

    private static Object runProgram(Class<?> owner) throws Exception {
        try {
            Method main = method(owner, "main", 1);
            main.invoke(receiver(main, owner), (Object) new String[0]);
        } catch (NoSuchMethodException error) {
            Method main = method(owner, "main", 0);
            main.invoke(receiver(main, owner));
        }
        return 0;
    }

    /** Tells of an error with the solution's own lines, and no others. */
    private static void explain(Throwable error) {
        if (!(error instanceof InvocationTargetException || error instanceof Error)) {
            System.err.println("@snakekit-signature");
            return;
        }
        while (error instanceof InvocationTargetException || error instanceof ExceptionInInitializerError) {
            error = error.getCause();
        }
        System.err.println(error);
        int left = 3;
        for (StackTraceElement frame : error.getStackTrace()) {
            boolean isOwn = String.valueOf(frame.getFileName()).startsWith("Solution.");
            if (isOwn && left-- > 0) System.err.println("    at ".concat(frame.toString()));
        }
    }

    private static Method method(Class<?> owner, String name, int parameters) throws Exception {
        Method found = null;
        for (Class<?> type = owner; type != null && found == null; type = type.getSuperclass()) {
            for (Method method : type.getDeclaredMethods()) {
                boolean fits = method.getName().equals(name) && method.getParameterCount() == parameters;
                if (fits && (found == null || Modifier.isPublic(method.getModifiers()))) found = method;
            }
        }
        if (found == null) throw new NoSuchMethodException();
        found.setAccessible(true);
        return found;
    }

    private static Object receiver(Method method, Class<?> owner) throws Exception {
        return Modifier.isStatic(method.getModifiers()) ? null : make(owner);
    }

    /** A new object. That of an inner class first needs one of the class around it. */
    private static Object make(Class<?> type, Object... given) throws Exception {
        List<Object> arguments = new ArrayList<>(Arrays.asList(given));
        if (type.isMemberClass() && !Modifier.isStatic(type.getModifiers())) {
            arguments.add(0, make(type.getEnclosingClass()));
        }
        for (Constructor<?> constructor : type.getDeclaredConstructors()) {
            if (constructor.getParameterCount() != arguments.size()) continue;
            constructor.setAccessible(true);
            return constructor.newInstance(arguments.toArray());
        }
        throw new NoSuchMethodException();
    }

    private static int number() {
        return Integer.parseInt(words.nextToken());
    }

    private static Object[] read(String kinds) {
        Object[] values = new Object[kinds.length()];
        for (int at = 0; at < values.length; at++) {
            int first = number();
            // A new string, as on the judge, so that comparing it with == fails here too.
            if (kinds.charAt(at) == 't') values[at] = new String(new char[] {(char) first});
            else if (kinds.charAt(at) == 'm') values[at] = matrix(first, number());
            else values[at] = first;
        }
        return values;
    }

    private static int[][] matrix(int rows, int cols) {
        int[][] values = new int[rows][cols];
        for (int[] row : values) {
            for (int col = 0; col < cols; col++) row[col] = number();
        }
        return values;
    }

    private static Object solve(Class<?> owner, Method method, String made, String taken) throws Exception {
        if (made == null) return method.invoke(receiver(method, owner), read(taken));
        Object object = make(owner, read(made));
        Object[] results = new Object[number() + 1];
        for (int at = 1; at < results.length; at++) results[at] = method.invoke(object, read(taken));
        return results;
    }

    private static StringBuilder json(Object value, StringBuilder text) {
        if (value instanceof Collection) value = ((Collection<?>) value).toArray();
        if (value == null || !value.getClass().isArray()) return text.append(value);
        text.append('[');
        for (int at = 0; at < Array.getLength(value); at++) {
            json(Array.get(value, at), at > 0 ? text.append(',') : text);
        }
        return text.append(']');
    }
}
