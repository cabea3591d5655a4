// Calls the method of a `class Solution` that takes only a grid, with the one on standard input.
import java.lang.reflect.*;
import java.util.*;
import java.util.regex.*;

public class CallSolution {
    public static void main(String[] arguments) throws Throwable {
        List<String[]> rows = new ArrayList<>();
        Matcher row = Pattern.compile("\\[([^\\[\\]]+)\\]").matcher(new String(System.in.readAllBytes()));
        while (row.find()) rows.add(row.group(1).replaceAll("[\\s\"']", "").split(","));
        int[][] numbers = new int[rows.size()][rows.get(0).length];
        char[][] symbols = new char[rows.size()][rows.get(0).length];
        for (int r = 0; r < numbers.length; r++) {
            for (int c = 0; c < numbers[r].length; c++) {
                String cell = rows.get(r)[c];
                symbols[r][c] = cell.isEmpty() ? ' ' : cell.charAt(0);
                numbers[r][c] = cell.matches("-?\\d+") ? Integer.parseInt(cell) : 0;
            }
        }
        for (Method method : Solution.class.getDeclaredMethods()) {
            for (Object grid : new Object[] {numbers, symbols}) {
                boolean takesIt = Arrays.equals(method.getParameterTypes(), new Class<?>[] {grid.getClass()});
                if (!takesIt || !Modifier.isPublic(method.getModifiers())) continue;
                try {
                    System.out.println(method.invoke(new Solution(), grid));
                    return;
                } catch (InvocationTargetException error) {
                    throw error.getCause();
                }
            }
        }
        throw new NoSuchMethodException("Solution needs a public method that takes an int[][] or a char[][]");
    }
}
